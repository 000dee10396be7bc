#include "models/findings/finding_text.h"

#include "models/text/words.h"

#include <QFileInfo>
#include <QStringList>

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace lab {

QString FindingText::title() const {
    // In the order of Cause.
    static constexpr std::array<const char*, kCauses.size()> kTitles{
        QT_TR_NOOP("Acknowledged records were lost"),
        QT_TR_NOOP("The group had no working coordinator"),
        QT_TR_NOOP("Partitions had no leader"),
        QT_TR_NOOP("An offset was reset"),
        QT_TR_NOOP("One record fails again and again"),
        QT_TR_NOOP("A member was refused for its strategies"),
        QT_TR_NOOP("Two processes had one instance id"),
        QT_TR_NOOP("A member polled too late"),
        QT_TR_NOOP("An open transaction held readers back"),
        QT_TR_NOOP("A member fell silent"),
        QT_TR_NOOP("Restarts kept the group rebalancing"),
        QT_TR_NOOP("Nobody reads partitions that have lag"),
        QT_TR_NOOP("A few partitions carry the load"),
        QT_TR_NOOP("The group cannot keep up"),
        QT_TR_NOOP("The coordinator failed over"),
        QT_TR_NOOP("Replicas fell out of sync"),
        QT_TR_NOOP("The load is uneven"),
        QT_TR_NOOP("Members are idle"),
        QT_TR_NOOP("The last lag is only markers"),
    };
    if (finding_.cause == Cause::PollTimeout && finding_.missedRebalances == finding_.times) {
        return tr("A member missed a rebalance");
    }
    if (finding_.circumstance == Circumstance::OwnInstanceId) {
        return tr("A member was refused its own instance id");
    }
    return tr(kTitles.at(static_cast<std::size_t>(finding_.cause)));
}

QString FindingText::whatHappened() const {
    switch (finding_.cause) {
    case Cause::RecordsLost:
        return filled(tr("A change of leader dropped records of %1."), where());
    case Cause::CoordinatorUnavailable:
        return ofCoordinator();
    case Cause::OfflinePartition:
        return filled(tr("Offline, without a leader: %1."), where());
    case Cause::PositionReset:
        return Words::sentences(filled(finding_.circumstance == Circumstance::Expired
                                           ? tr("The offsets of %1 were gone when it came back.")
                                           : tr("The offset of %1 was not in the log any more."),
                                       who()),
                                finding_.partitions.empty() ? QString()
                                                            : filled(tr("That was in %1."), where()));
    case Cause::CrashLoop:
        return filled(tr("%1 failed %2 times on offset %3 of %4."), who(), finding_.times, finding_.amount,
                      where());
    case Cause::NoCommonAssignor:
        return Words::sentences(
            filled(tr("%1 could not join, having no strategy in common with the others."), who()),
            howOften());
    case Cause::StaticFenced:
        return Words::sentences(
            filled(finding_.circumstance == Circumstance::OwnInstanceId
                       ? tr("%1 was shut out, though no other process had its group.instance.id.")
                       : tr("%1 was shut out, as another process had the same group.instance.id."),
                   who()),
            howOften());
    case Cause::PollTimeout:
        return Words::sentences(ofLateness(), howOften());
    case Cause::SessionTimeout:
        return Words::sentences(ofSilence(), howOften());
    case Cause::MemberChurn:
        return filled(tr("There were %1 restarts, each of which made the group rebalance: %2."),
                      finding_.times, who());
    case Cause::CoordinatorMoved:
        return Words::sentences(filled(tr("Another broker took over as the coordinator of %1."), ofGroup()),
                                howOften());
    case Cause::UnderReplicated:
        return filled(tr("Under-replicated: %1."), where());
    default:
        return ofLoad();
    }
}

QString FindingText::ofLoad() const {
    switch (finding_.cause) {
    case Cause::OpenTransaction:
        return filled(tr("In %1, read_committed consumers of %2 could not pass an open transaction."),
                      where(), ofGroup());
    case Cause::UnownedLag:
        return filled(tr("In %1 nobody owns %2."), ofGroup(), where());
    case Cause::HotPartition:
        return filled(finding_.circumstance == Circumstance::SeenByLagAlone
                          ? tr("Of its topic's lag in %1, %3% is in %2.")
                          : tr("Of its topic's records for %1, %3% are in %2."),
                      ofGroup(), where(), finding_.amount);
    case Cause::SlowConsumer:
        return filled(tr("The lag of %1 keeps growing, though every partition has a reader."), ofGroup());
    case Cause::Skew:
    case Cause::IdleMembers:
        return ofAssignment();
    default:
        break;
    }
    return filled(finding_.circumstance == Circumstance::SeenByLagAlone
                      ? tr("In %1, each of %2 has a lag of exactly 1.")
                      : tr("In %1, all the lag of %2 is transaction markers."),
                  ofGroup(), where());
}

QString FindingText::cost() const {
    const Cost& cost = finding_.cost;
    const std::array<std::pair<std::int64_t, QString>, 7> parts{{
        {cost.lost, filled(tr("%1 lost"), Words::records(cost.lost))},
        {cost.stall.count(),
         filled(finding_.cause == Cause::CoordinatorUnavailable ? tr("an outage of at least %1")
                                                                : tr("a pause of up to %1"),
                Words::measured(cost.stall))},
        {cost.rebalances,
         cost.rebalances == 1 ? tr("1 rebalance since") : filled(tr("%1 rebalances since"), cost.rebalances)},
        {cost.failedCommits, cost.failedCommits == 1 ? tr("1 failed commit")
                                                     : filled(tr("%1 failed commits"), cost.failedCommits)},
        {cost.duplicates, cost.duplicates == 1 ? tr("1 duplicate in all")
                                               : filled(tr("%1 duplicates in all"), cost.duplicates)},
        {cost.skipped, filled(tr("%1 skipped in all"), Words::records(cost.skipped))},
        {cost.lag, filled(tr("a lag of %1"), cost.lag)},
    }};
    QStringList measured;
    for (const auto& [figure, words] : parts) {
        if (figure > 0) {
            measured << words;
        }
    }
    return measured.isEmpty() ? QString() : filled(tr("Cost: %1."), measured.join(tr(", ")));
}

QString FindingText::why() const {
    switch (finding_.cause) {
    case Cause::RecordsLost:
        return finding_.circumstance == Circumstance::UncleanElection
                   ? tr("A replica that was not in sync became the leader, and the others cut their logs to "
                        "match it.")
                   : tr("They were acknowledged before every replica that could become the leader had them "
                        "for good.");
    case Cause::CoordinatorUnavailable:
        return tr("A group keeps its assignment and its commits in one partition of __consumer_offsets. "
                  "While that cannot be written, it can neither finish a rebalance nor commit.");
    case Cause::OfflinePartition:
        return tr(
            "No replica that is known to have all records was up, so nobody could write or read there.");
    case Cause::PositionReset:
        return finding_.circumstance == Circumstance::Expired
                   ? tr("An empty group keeps its offsets only for offsets.retention.minutes. After that, "
                        "auto.offset.reset decides, which skips or repeats records.")
                   : tr("Records were deleted before the group had read them, or the log was cut. Then "
                        "auto.offset.reset decides where to go on, which skips or repeats records.");
    case Cause::CoordinatorMoved:
        return tr("The group's partition of __consumer_offsets got a new leader. Commits wait meanwhile, but "
                  "that needs no rebalance.");
    case Cause::UnderReplicated:
        return tr("A follower is down or too slow. Fewer copies are left, and below min.insync.replicas, "
                  "writes with acks=all fail.");
    case Cause::CrashLoop:
    case Cause::NoCommonAssignor:
    case Cause::StaticFenced:
    case Cause::PollTimeout:
    case Cause::SessionTimeout:
    case Cause::MemberChurn:
        return whyOfMembers();
    case Cause::OpenTransaction:
    case Cause::UnownedLag:
    case Cause::HotPartition:
    case Cause::SlowConsumer:
    case Cause::Skew:
    case Cause::IdleMembers:
    case Cause::MarkerLag:
        break;
    }
    return whyOfLag();
}

QString FindingText::whyOfMembers() const {
    if (finding_.circumstance == Circumstance::OwnInstanceId) {
        return tr("The coordinator held the id for another join of the same process. That can follow a lost "
                  "answer or a change of coordinator, and the process then has to be started again.");
    }
    const std::map<Cause, QString> reasons{
        {Cause::CrashLoop,
         tr("The record is never committed, so whoever reads its partition gets it again. No setting helps: "
            "the application has to catch the error, and skip the record or put it aside.")},
        {Cause::NoCommonAssignor, tr("All members must share a strategy. To change it, deploy a list with "
                                     "both first, and the new one alone afterwards.")},
        {Cause::StaticFenced, tr("An instance id stands for one member, so each process needs its own, and "
                                 "the old one must have ended before its successor starts.")},
        {Cause::PollTimeout,
         tr("Usually a batch or a rebalance callback has taken too long. Its commit then fails, "
            "the batch is delivered again, and the same may happen to it.")},
        {Cause::SessionTimeout,
         Words::sentences(finding_.missedRebalances == 0
                              ? tr("A coordinator learns of a dead member only when its session runs out.")
                              : tr("A coordinator learns of a dead member when its session runs out, or when "
                                   "it misses a rebalance."),
                          finding_.groupType == GroupType::Share
                              ? tr("Until then nobody reads the partitions that it shares with no other "
                                   "member. What it held is delivered again when the locks run out.")
                              : tr("Until then nobody reads its partitions, and afterwards what it had not "
                                   "committed is processed again."))},
        {Cause::MemberChurn,
         tr("A member without an instance id causes one rebalance when it leaves and another when it is "
            "back. Under an eager strategy, each stops the whole group.")},
    };
    return reasons.at(finding_.cause);
}

QString FindingText::whyOfLag() const {
    const std::map<Cause, QString> reasons{
        {Cause::OpenTransaction, tr("They read only up to the first record of the oldest open transaction, "
                                    "until that commits or its time runs out.")},
        {Cause::UnownedLag,
         tr("No running member subscribes to them, so their records wait until one does.")},
        {Cause::HotPartition, tr("Records with one key go to one partition, which one member reads. More "
                                 "members do not help, but more varied keys do.")},
        {Cause::SlowConsumer, finding_.groupType == GroupType::Share
                                  ? tr("Records come faster than they are processed. That takes faster "
                                       "processing, or more members, who can share a partition.")
                                  : tr("Records come faster than they are processed. That takes faster "
                                       "processing, or more members, up to one for each partition.")},
        {Cause::Skew, tr("Range divides each topic alone, and gives every remainder to the same members. "
                         "Different subscriptions have that effect too.")},
        {Cause::IdleMembers, tr("A partition has only one owner, so members beyond the number of partitions "
                                "get none. Under range, that holds for each topic alone.")},
        {Cause::MarkerLag, tr("The marker that ends a transaction takes an offset, but is never delivered. "
                              "Nothing is waiting to be processed.")},
    };
    return reasons.at(finding_.cause);
}

QString FindingText::otherCause() const {
    const std::map<std::pair<Cause, Circumstance>, QString> doubts{
        {{Cause::SessionTimeout, Circumstance::Unknown},
         tr("A process that was killed looks the same as one that paused or lost its network. If its own log "
            "just stops, it died; if that goes on after a gap, it paused.")},
        {{Cause::SessionTimeout, Circumstance::PausedOrCutOff},
         tr("The process lived on, so it either paused or lost its network. A gap in all of its log shows a "
            "pause, as for garbage collection.")},
        {{Cause::PollTimeout, Circumstance::SlowOrDead},
         tr("It may also have died just then. If it was only slow, its own log says \"poll timeout has "
            "expired\".")},
        {{Cause::MemberChurn, Circumstance::NoReasonGiven},
         tr("They gave no reason, so they may have polled too late instead. Their own logs would then "
            "mention the poll interval.")},
        {{Cause::StaticFenced, Circumstance::InstanceIdUnreleased},
         tr("The other process may be dead, with a session that has not run out. Then a later start "
            "succeeds.")},
        {{Cause::CoordinatorUnavailable, Circumstance::NeverFound},
         tr("The application may also never have called poll(). The brokers' logs tell, as does kafka-topics "
            "--describe --topic __consumer_offsets.")},
        {{Cause::CoordinatorUnavailable, Circumstance::Unreachable},
         tr("Either the coordinator was down and no replica could take over, or the network was cut. "
            "kafka-topics --describe --topic __consumer_offsets tells which, while it lasts.")},
        {{Cause::CoordinatorUnavailable, Circumstance::NoneOffered},
         tr("The topic may be missing, or the partition offline. kafka-topics --describe --topic "
            "__consumer_offsets tells which.")},
        {{Cause::CoordinatorUnavailable, Circumstance::Unknown},
         tr("The partition may have been offline, or below min.insync.replicas. kafka-topics --describe "
            "--topic __consumer_offsets tells which, while it lasts.")},
        {{Cause::HotPartition, Circumstance::SeenByLagAlone},
         tr("Their owner may be stuck instead. Look again in a minute: a stuck member's commits stand still, "
            "and a hot partition's end runs ahead of the others.")},
        {{Cause::SlowConsumer, Circumstance::SeenByLagAlone},
         tr("The members may also be keeping up without committing. Then their commits stand still.")},
        {{Cause::MarkerLag, Circumstance::SeenByLagAlone},
         tr("Each may also be one record that is not committed yet. A marker's lag stays when the producers "
            "are idle.")},
    };
    const auto found = doubts.find({finding_.cause, finding_.circumstance});
    return found != doubts.end() ? found->second : QString();
}

QString FindingText::settings() const {
    QStringList keys;
    for (const std::string& key : finding_.settings()) {
        keys << toText(key);
    }
    return keys.isEmpty() ? QString() : filled(tr("Settings: %1."), keys.join(tr(", ")));
}

QString FindingText::evidence() const {
    QStringList places;
    for (const Evidence& place : finding_.evidence) {
        places << (place.at ? Words::clock(*place.at)
                            : filled("%1:%2", QFileInfo(place.file).fileName(), place.line));
    }
    places.removeDuplicates();
    return places.isEmpty() ? QString() : filled(tr("Evidence: %1."), Words::list(places));
}

QString FindingText::who() const {
    QStringList names;
    for (const std::string& member : finding_.members) {
        names << toText(member);
    }
    if (names.isEmpty()) {
        return filled(tr("A member of %1"), ofGroup());
    }
    return finding_.group ? filled(tr("%1 (group %2)"), Words::list(names), *finding_.group)
                          : Words::list(names);
}

QString FindingText::where() const {
    return Words::partitionList(std::vector(finding_.partitions.begin(), finding_.partitions.end()));
}

QString FindingText::howOften() const {
    return finding_.times > 1 ? filled(tr("That happened %1 times."), finding_.times) : QString();
}

QString FindingText::limit() const {
    return finding_.limit ? filled(tr(" (%1)"), *finding_.limit) : QString();
}

QString FindingText::ofGroup() const {
    return finding_.group ? filled(tr("group %1"), *finding_.group) : tr("the group");
}

QString FindingText::ofLateness() const {
    if (finding_.missedRebalances > 0 && finding_.missedRebalances < finding_.times) {
        return filled(
            tr("%1 overran max.poll.interval.ms%2, between two polls or in a rebalance, and dropped out."),
            who(), limit());
    }
    return filled(
        finding_.missedRebalances == 0
            ? tr("%1 stayed away from poll() for longer than max.poll.interval.ms%2, and dropped out.")
            : tr("%1 did not answer a rebalance within max.poll.interval.ms%2, and was removed."),
        who(), limit());
}

QString FindingText::ofSilence() const {
    const std::map<Circumstance, QString> beginnings{
        {Circumstance::ProcessEnded, tr("%1 ended without leaving the group.")},
        {Circumstance::Frozen, tr("%1 was frozen, and sent no heartbeats.")},
        {Circumstance::CutOff, tr("%1 could not reach the coordinator.")},
        {Circumstance::StaticMemberClosed,
         tr("%1 closed, which a static member does without giving up its place.")},
    };
    const auto known = beginnings.find(finding_.circumstance);
    return Words::sentences(
        filled(known != beginnings.end() ? known->second : tr("The heartbeats of %1 stopped."), who()),
        filled(endOfSilence(), limit()));
}

QString FindingText::endOfSilence() const {
    if (finding_.isPending) {
        return tr("The coordinator is waiting for the session%1 to run out.");
    }
    if (finding_.missedRebalances == 0) {
        return tr("The session%1 ran out.");
    }
    return finding_.missedRebalances == finding_.times
               ? tr("A rebalance stopped waiting before the session%1 ran out.")
               : tr("The session%1 ran out, or a rebalance stopped waiting before that.");
}

QString FindingText::ofCoordinator() const {
    const std::map<Circumstance, QString> patterns{
        {Circumstance::TopicMissing,
         tr("__consumer_offsets could not be created, so %1 got no coordinator. That takes as many live "
            "brokers as offsets.topic.replication.factor.")},
        {Circumstance::Offline, tr("The partition of __consumer_offsets for %1 had no leader.")},
        {Circumstance::BelowMinIsr, tr("The partition of __consumer_offsets for %1 had fewer in-sync "
                                       "replicas than min.insync.replicas.")},
        {Circumstance::Unreachable,
         tr("The coordinator of %1 could not be reached, and no other took over in time.")},
        {Circumstance::NoneOffered, tr("The brokers could name no coordinator for %1.")},
        {Circumstance::NeverFound,
         tr("A member of %1 reached the cluster, but never reported a coordinator.")},
    };
    const auto known = patterns.find(finding_.circumstance);
    return filled(known != patterns.end() ? known->second
                                          : tr("The coordinator of %1 kept failing requests."),
                  ofGroup());
}

QString FindingText::ofAssignment() const {
    if (finding_.cause == Cause::Skew) {
        return filled(tr("%1 has %2 more than the member with the fewest."), who(),
                      Words::partitions(finding_.amount));
    }
    if (std::cmp_equal(finding_.amount, finding_.members.size())) {
        return filled(tr("Without a partition: %1."), who());
    }
    return filled(tr("Without a partition: %1 of %2."), Words::members(finding_.amount), ofGroup());
}

} // namespace lab
