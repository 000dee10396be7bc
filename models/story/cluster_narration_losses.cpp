#include "broker/core/contains.h"
#include "models/story/cluster_narration.h"
#include "models/text/words.h"

#include <algorithm>

namespace lab {

namespace {

/// The broker's last power cut that shortened its log of the partition. Null if there was none, or if it has
/// since caught up with another leader.
const Event* unrepairedPowerCut(const EventLog& events, TopicPartition partition, BrokerId broker) {
    const auto isCatchingUp = [&](const event::IsrsChanged::Change& change) {
        return change.partition == partition && change.to.size() > 1 && contains(change.to, broker) &&
               !contains(change.from, broker);
    };
    for (std::size_t index = events.size(); index > 0; --index) {
        const Event& event = events[index - 1];
        const auto* isrs = event.as<event::IsrsChanged>();
        if (isrs != nullptr && std::ranges::any_of(isrs->changes, isCatchingUp)) {
            return nullptr;
        }
        const auto* cut = event.as<event::Truncated>();
        if (cut != nullptr && cut->isByPowerCut && cut->partition == partition && cut->broker == broker) {
            return &event;
        }
    }
    return nullptr;
}

} // namespace

std::optional<BrokerId> ClusterNarration::firstWithPowerCut(TopicPartition partition,
                                                            const Brokers& brokers) const {
    const auto found = std::ranges::find_if(brokers, [&](BrokerId broker) {
        return unrepairedPowerCut(snapshot_.events, partition, broker) != nullptr;
    });
    return found != brokers.end() ? std::optional(*found) : std::nullopt;
}

/// Such a loss comes with too few replicas in sync, and matters more.
QString ClusterNarration::lossByPowerCut() const {
    const Event* event = recent<event::RecordsLost>();
    if (event == nullptr) {
        return {};
    }
    const TopicPartition partition = event->as<event::RecordsLost>()->partition;
    const std::optional<BrokerId> leader = snapshot_.metadata.leaderOf(partition);
    return leader && firstWithPowerCut(partition, {*leader}) ? loss() : QString();
}

QString ClusterNarration::loss() const {
    const Event* event = recent<event::RecordsLost>();
    if (event == nullptr) {
        return {};
    }
    const event::RecordsLost& loss = *event->as<event::RecordsLost>();
    if (loss.cause == LossCause::TakenForRetry) {
        return filled(
            tr("%1 has acknowledged %3 of %2 without storing anything. The transaction coordinator had lost "
               "a producer's epoch and gave it out again, so new batches look like retries."),
            brokerName(loss.broker), listOf({loss.partition}), Words::records(lostSinceItBegan(loss)));
    }
    if (loss.cause != LossCause::NewLeader) {
        return filled(loss.cause == LossCause::DeposedLeader
                          ? tr("%1 has acknowledged %3 of %2 that its successor as leader never got. That is "
                               "data lost: under acks=all it would have waited for its followers.")
                          : tr("%1 never stored %3 that it was sent for %2. Under acks=0 the producer does "
                               "not hear of that, and sends nothing again."),
                      brokerName(loss.broker), listOf({loss.partition}),
                      Words::records(lostSinceItBegan(loss)));
    }

    return Words::sentences(filled(tr("The new leader of %1 lacks %2 that had been acknowledged."),
                                   listOf({loss.partition}), Words::records(loss.records)),
                            howToPreventLoss(loss.partition));
}

QString ClusterNarration::howToPreventLoss(TopicPartition partition) const {
    const PartitionMetadata* state = snapshot_.metadata.find(partition);
    const Event* cut = state != nullptr && state->leader
                           ? unrepairedPowerCut(snapshot_.events, partition, *state->leader)
                           : nullptr;
    if (cut != nullptr) {
        const QString remedy =
            snapshot_.metadata.hasElr
                ? tr("With acks=all and a min.insync.replicas of 2, the controller waits for an eligible "
                     "replica instead, and one power cut loses nothing.")
                : tr("Kafka 3.9 trusts a member of the ISR whatever has happened to it, so even acks=all is "
                     "not safe.");
        return Words::sentences(filled(tr("%1 lost the end of that log in a power cut at %2."),
                                       brokerName(*state->leader), cut->at),
                                state->replicas.size() > 1 ? remedy
                                                           : tr("The partition has no other replica."));
    }
    if (cluster_.config->truncation == TruncationRule::ToHighWatermark) {
        return tr("Under the old rule even acks=all is not safe, as a follower cuts its log to a high "
                  "watermark that may be out of date.");
    }
    return tr("Only acks=all, with clean elections (unclean.leader.election.enable), prevents that.");
}

/// A deposed or dead leader loses a few records with each request, so one loss is a series of events.
std::int64_t ClusterNarration::lostSinceItBegan(const event::RecordsLost& latest) const {
    std::int64_t records = 0;
    for (std::size_t index = snapshot_.events.size(); index > 0; --index) {
        const auto* loss = snapshot_.events[index - 1].as<event::RecordsLost>();
        if (loss == nullptr || loss->partition != latest.partition || loss->cause != latest.cause ||
            loss->broker != latest.broker) {
            continue;
        }
        records += loss->records;
        if (!loss->continues) {
            break;
        }
    }
    return records;
}

QString ClusterNarration::truncation() const {
    const Event* event = recent<event::Truncated>();
    const Event* loss = recent<event::RecordsLost>();
    if (event == nullptr || (loss != nullptr && loss->at >= event->at)) {
        return {};
    }
    const event::Truncated& cut = *event->as<event::Truncated>();
    if (cut.isByPowerCut) {
        return {};
    }
    return filled(cluster_.config->truncation == TruncationRule::ByLeaderEpoch
                      ? tr("%1 asked the leader of %2 where their last common epoch ends, and cut its log "
                           "from %3 to %4. The leader does not have those records.")
                      : tr("%1 cut its log of %2 from %3 to %4, its own high watermark, as Kafka did before "
                           "0.11. It fetches the rest again, if the leader has it."),
                  brokerName(cut.broker), listOf({cut.partition}), cut.from, cut.to);
}

} // namespace lab
