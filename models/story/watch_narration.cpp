#include "models/story/watch_narration.h"

#include "models/story/cluster_captions.h"
#include "models/text/words.h"

namespace lab {

namespace {

bool isAnyStale(const Snapshot& snapshot) {
    return snapshot.isStale() || snapshot.isPartlyStale();
}

} // namespace

QString WatchNarration::of(const Snapshot& snapshot, const GroupView& group) {
    if (isAnyStale(snapshot)) {
        return staleness(snapshot);
    }
    if (group.state == GroupState::Reconciling) {
        return tr("The members are moving to a new target, each at its own heartbeats. Why the group has "
                  "changed cannot be seen from outside.");
    }
    if (isRebalancing(group.state)) {
        return tr("The group is rebalancing. Until that is over its coordinator does not tell who has what, "
                  "so these are the owners from before.");
    }
    if (group.memberCount == 0) {
        return filled(
            group.state == GroupState::Dead
                ? tr("Group %1 no longer exists.")
                : tr("Group %1 has no members, so nobody reads. A new member goes on from its commits."),
            group.id);
    }
    const QString unseen = tr("Heartbeats, sessions and polls cannot be seen from outside: a dead member "
                              "looks well until the coordinator removes it, and only its lag gives it away.");
    return Words::sentences(filled(tr("Group %1 is stable, with %2."), group.id,
                                   Words::members(static_cast<std::int64_t>(group.memberCount))),
                            unseen);
}

QString WatchNarration::ofCluster(const Snapshot& snapshot) {
    if (isAnyStale(snapshot)) {
        return staleness(snapshot);
    }
    if (snapshot.cluster.partitions.empty()) {
        return tr("No partition can be seen.");
    }
    const QString trouble = ClusterCaptions::partitionsInTrouble(snapshot);
    return Words::sentences(
        trouble.isEmpty() ? tr("Every partition has a leader, and all its replicas in sync.") : trouble + '.',
        tr("The brokers' sessions and the followers' logs cannot be seen from outside."));
}

QString WatchNarration::staleness(const Snapshot& snapshot) {
    if (!snapshot.isStale()) {
        return tr("Not every broker answers, so parts of this picture are older than the rest. The lab keeps "
                  "trying.");
    }
    return filled(tr("The cluster has not answered in full since %1, and this picture is of that moment. "
                     "The lab keeps trying."),
                  snapshot.realCluster->at);
}

} // namespace lab
