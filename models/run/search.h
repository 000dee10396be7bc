#pragma once

#include "models/run/snapshot.h"

#include <QString>

namespace lab {

/// The snapshot with only the partitions whose name, or whose owner's name, contains the text in any letter
/// case. Consumers keep their places, which decide their colours, and are marked as found or not.
SharedSnapshot narrowedTo(const SharedSnapshot& snapshot, const QString& text);

/// Caches narrowedTo() until the snapshot or the text changes, because the window asks for it at every frame.
class SearchCache {
public:
    SharedSnapshot narrow(const SharedSnapshot& snapshot, const QString& text);

private:
    SharedSnapshot whole_;
    QString text_;
    SharedSnapshot narrowed_;
};

} // namespace lab
