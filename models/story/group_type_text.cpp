#include "models/story/group_type_text.h"

namespace lab {

GroupTypeText GroupTypeText::of(GroupType type) {
    switch (type) {
    case GroupType::Consumer:
        return {
            .protocol = tr("KIP-848"),
            .generation = tr("epoch %1"),
            .takeover = tr("%1 takes over group %2 at epoch %3"),
            .sessionWait = tr("It waits %1 from the last heartbeat (group.consumer.session.timeout.ms)."),
            .maxSizeKey = "group.consumer.max.size",
        };
    case GroupType::Share:
        return {
            .protocol = tr("share"),
            .generation = tr("epoch %1"),
            .takeover = tr("%1 takes over group %2 at epoch %3"),
            .sessionWait = tr("It waits %1 from the last heartbeat (group.share.session.timeout.ms)."),
            .maxSizeKey = "group.share.max.size",
        };
    case GroupType::Classic:
        break;
    }
    return {
        .protocol = tr("classic"),
        .generation = tr("generation %1"),
        .takeover = tr("%1 takes over group %2 at generation %3"),
        .sessionWait = tr("It waits %1 from the last heartbeat or commit (session.timeout.ms)."),
        .maxSizeKey = "group.max.size",
    };
}

} // namespace lab
