#pragma once

#include "models/run/snapshot.h"
#include "models/text/words.h"

namespace lab {

/// Says in a sentence or two what a group is doing, why, and which setting is responsible.
///
/// narration_rebalance.cpp tells of rebalances, narration_exits.cpp of consumers that failed,
/// narration_migration.cpp of groups that change their protocol, and narration_share.cpp of share groups.

class Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    /// Trouble among the brokers comes first, as it explains whatever the group suffers.
    /// Beside a picture in slow motion, it does not tell how a rebalance ends before the picture shows it.
    static QString of(const Snapshot& snapshot, const GroupView& group, bool isInSlowMotion = false);
    static QString ofCluster(const Snapshot& snapshot);
    /// Puts the watched transactional id before whatever the group is going through.
    static QString ofTransactions(const GroupFocus& focus);

private:
    Narration(const Snapshot& snapshot, const GroupView& group) : snapshot_(snapshot), group_(group) {}

    // Each of these describes one situation, and is empty unless the group is in it.
    QString crash() const;
    QString noMembers() const;
    QString rebalance() const;
    QString absentMember() const;
    QString outsider() const;
    QString openTransaction() const;
    QString slowConsumer() const;
    QString slowCallback() const;
    QString unreadPartitions() const;
    QString leftBehind() const;
    QString rebalanceInSlowMotion() const;
    QString freshPlan() const;
    QString shares() const;
    QString lostPartitions() const;
    QString idleMembers() const;
    QString conversion() const;
    QString mixedProtocols() const;
    QString routine() const;

    QString ofShareGroup() const;
    QString firstShareAssignment() const;
    QString absentSharer() const;
    QString startBeyondLog() const;
    QString fullWindow() const;
    QString failedDelivery() const;
    QString slowSharer() const;
    QString noSharers() const;
    QString sharing() const;

    QString joinOrSync() const;
    QString reconciliation() const;
    QString cause() const;
    QString refusal(const ConsumerView& consumer) const;
    QString refusalOfProtocol(const ConsumerView& consumer) const;
    QString poisonCrash(const ConsumerView& consumer) const;
    QString handOver() const;
    QString fateOfLateCommit(const ConsumerView& expelled) const;
    QString whyAbsent(const ConsumerView& consumer) const;
    QString waitFor(const ConsumerView& absent) const;
    QString waitingForMembers() const;
    QString partitionList(const Partitions& partitions) const;
    Duration brokerSetting(std::string_view key) const;
    bool isRecent(Instant moment) const;

    /// The group's latest event of that kind in the last kRecentTime. Null if there is none.
    template <typename Kind>
    const Event* recent() const {
        const EventLog& events = snapshot_.events;
        for (std::size_t index = events.size(); index > 0 && isRecent(events[index - 1].at); --index) {
            if (const Kind* body = events[index - 1].as<Kind>();
                body != nullptr && body->group == group_.id) {
                return &events[index - 1];
            }
        }
        return nullptr;
    }

    template <typename Predicate>
    const ConsumerView* findConsumer(Predicate matches) const {
        const auto found = std::ranges::find_if(group_.consumers, matches);
        return found == group_.consumers.end() ? nullptr : &*found;
    }

    const Snapshot& snapshot_;
    const GroupView& group_;
};

} // namespace lab
