#pragma once

#include "broker/kafka/node/context.h"

namespace lab {

/// The image that counts: KRaft's metadata log, or ZooKeeper's tree. It reports what each new one changes.
class MetadataStore {
public:
    explicit MetadataStore(SharedImage image) : image_(std::move(image)) {}

    void commit(Context& context, SharedImage next);
    const SharedImage& image() const { return image_; }

private:
    SharedImage image_;
};

} // namespace lab
