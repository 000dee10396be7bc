#include "models/session/live_feed.h"

namespace lab {

void LiveFeed::stop() {
    if (std::exchange(isOn_, false)) {
        shutDown();
        emit stopped();
    }
}

} // namespace lab
