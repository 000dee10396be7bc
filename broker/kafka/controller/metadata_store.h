#pragma once

#include "broker/kafka/node/context.h"

namespace lab {

/// Holds the authoritative metadata image, as KRaft's metadata log or ZooKeeper's znodes do. It reports the
/// changes in each new image as events.
class MetadataStore {
public:
    explicit MetadataStore(SharedImage image) : image_(std::move(image)) {}

    void commit(Context& context, SharedImage next);
    const SharedImage& image() const { return image_; }

private:
    SharedImage image_;
};

} // namespace lab
