#include "models/run/exception_text.h"

#include "broker/sim/world/world.h"
#include "models/text/words.h"

namespace lab {

QString ExceptionText::of(const std::exception& error) {
    if (const auto* full = dynamic_cast<const WorldFull*>(&error)) {
        return full->limit == WorldFull::Limit::Records
                   ? filled(tr("the logs would hold more than the limit of %1 records"), kMaxStoredRecords)
                   : filled(tr("the logs, events and messages would take more than the limit of %1 GiB of "
                               "memory"),
                            kMaxFootprint >> 30);
    }
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? tr("the computer has run out of memory")
                                                                  : QString(error.what());
}

} // namespace lab
