#include "models/story/group_type_text.h"

namespace lab {

GroupTypeText GroupTypeText::of(GroupType type) {
    switch (type) {
    case GroupType::Consumer:
        return {
            .generation = tr("epoch %1"),
            .takeover = tr("%1 takes over group %2 at epoch %3"),
            .sessionWait = tr("It waits %1 from the last heartbeat (group.consumer.session.timeout.ms)."),
        };
    case GroupType::Classic:
        break;
    }
    return {
        .generation = tr("generation %1"),
        .takeover = tr("%1 takes over group %2 at generation %3"),
        .sessionWait = tr("It waits %1 from the last heartbeat or commit (session.timeout.ms)."),
    };
}

} // namespace lab
