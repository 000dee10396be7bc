#include "models/run/search.h"

#include "models/run/work_pool.h"
#include "models/text/words.h"

namespace lab {

namespace {

/// Adds the partitions that it keeps to `kept`.
void narrowGroup(GroupView& group, const Names& names, const QString& text, std::set<TopicPartition>& kept) {
    const auto matches = [&](const std::string& name) {
        return toText(name).contains(text, Qt::CaseInsensitive);
    };
    std::vector<bool> isNamed;
    for (ConsumerView& consumer : group.consumers) {
        consumer.isFound = matches(consumer.spec.name);
        isNamed.push_back(consumer.isFound);
    }
    std::erase_if(group.partitions, [&](const PartitionView& partition) {
        return std::ranges::none_of(partition.owners(),
                                    [&](ConsumerIndex owner) -> bool { return isNamed[owner]; }) &&
               !matches(names.partition(partition.id));
    });
    group.sumUpCoverage();
    for (const PartitionView& partition : group.partitions) {
        kept.insert(partition.id);
        for (const ConsumerIndex owner : partition.owners()) {
            group.consumers[owner].isFound = true;
        }
    }
}

} // namespace

SharedSnapshot narrowedTo(const SharedSnapshot& snapshot, const QString& text) {
    if (text.isEmpty()) {
        return snapshot;
    }
    auto narrowed = std::make_shared<Snapshot>(*snapshot);
    std::set<TopicPartition> kept;
    for (GroupView& group : narrowed->groups) {
        narrowGroup(group, *snapshot->names, text, kept);
    }
    std::erase_if(narrowed->cluster.partitions, [&](const ReplicatedPartition& partition) {
        return !kept.contains(partition.id) &&
               !toText(snapshot->names->partition(partition.id)).contains(text, Qt::CaseInsensitive);
    });
    return narrowed;
}

SharedSnapshot SearchCache::narrow(const SharedSnapshot& snapshot, const QString& text) {
    if (text.isEmpty()) {
        *this = {};
        return snapshot;
    }
    if (snapshot != whole_ || text != text_) {
        narrowed_ = freedOnPool(narrowedTo(snapshot, text));
        whole_ = snapshot;
        text_ = text;
    }
    return narrowed_;
}

} // namespace lab
