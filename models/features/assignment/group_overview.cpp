#include "models/features/assignment/group_overview.h"

#include "models/story/captions.h"
#include "models/text/words.h"

namespace lab {

bool GroupOverview::isNeededFor(const GroupView& group) {
    constexpr std::size_t kMostCards = 36;
    constexpr std::size_t kMostChips = 600;
    // A search narrows `partitions` but not the lanes, so counting the lanes keeps the kind of picture the
    // same during a search.
    return group.consumers.size() > kMostCards ||
           std::max(group.history.lanes.size(), group.partitions.size()) > kMostChips;
}

GroupOverview::GroupOverview(const GroupView& group) : members(group.consumers.size()) {
    for (const PartitionView& partition : group.partitions) {
        lag += partition.lag;
        unread += partition.isStranded ? 1 : 0;
        for (const ConsumerIndex owner : partition.owners()) {
            members[owner].partitions.push_back(partition.id);
            members[owner].lag += partition.lag;
        }
    }
    std::vector<std::size_t> loads;
    for (ConsumerIndex index = 0; index < members.size(); ++index) {
        const ConsumerView& consumer = group.consumers[index];
        members[index].consumer = index;
        members[index].isInTrouble = Captions::isInTrouble(consumer) || consumer.isAbsent;
        if (consumer.isFound && (consumer.isMember || consumer.isAbsent)) {
            loads.push_back(consumer.partitionsOwned);
            idle += consumer.partitionsOwned == 0 && consumer.activity == Activity::Polling ? 1 : 0;
        }
    }
    if (!loads.empty()) {
        std::ranges::sort(loads);
        lightest = loads.front();
        heaviest = loads.back();
        usual = loads[loads.size() / 2];
    }
    std::erase_if(members, [&](const Member& member) { return !group.consumers[member.consumer].isFound; });
}

QString GroupOverview::facts() const {
    QStringList parts{members.size() == 1 ? tr("1 consumer") : filled(tr("%1 consumers"), members.size()),
                      lightest == heaviest
                          ? filled(tr("%1 each"), Words::partitions(static_cast<std::int64_t>(heaviest)))
                          : filled(tr("%1 to %2 partitions each"), lightest, heaviest)};
    if (idle > 0) {
        parts << filled(tr("%1 idle"), idle);
    }
    return Captions::joined(parts << filled(tr("lag %1"), lag));
}

QString GroupOverview::troubles() const {
    QStringList parts;
    if (const auto count = std::ranges::count_if(members, &Member::isInTrouble); count > 0) {
        parts << filled(tr("%1 in trouble"), count);
    }
    if (unread > 0) {
        parts << filled(tr("%1 unread"), Words::partitions(unread));
    }
    return Captions::joined(parts);
}

std::vector<const GroupOverview::Member*> GroupOverview::notable(std::size_t count) const {
    std::vector<const Member*> sorted;
    sorted.reserve(members.size());
    for (const Member& member : members) {
        sorted.push_back(&member);
    }
    std::ranges::stable_sort(sorted, std::greater(), [](const Member* member) {
        return std::pair(member->isInTrouble, member->lag);
    });
    sorted.resize(std::min(count, sorted.size()));
    return sorted;
}

} // namespace lab
