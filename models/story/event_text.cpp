#include "models/story/event_text.h"

#include "broker/core/overloaded.h"
#include "broker/kafka/assignors/simple.h"
#include "models/story/cluster_event_text.h"

#include <QRegularExpression>

namespace lab {

QString EventText::of(const Event& event) const {
    const auto tellBody = [this](const auto& body) {
        if constexpr (requires { ClusterEventText(names_).tell(body); }) {
            return ClusterEventText(names_).tell(body);
        } else {
            return this->tell(body);
        }
    };
    return std::visit(tellBody, event.body);
}

QString EventText::of(const Action& action) {
    return std::visit([](const auto& body) { return tell(body); }, action);
}

QString EventText::tell(const Signal& signal) {
    const std::string name = textOf(signal.target);
    switch (signal.verb) {
    case ProcessSignal::Kill:
        return filled(tr("%1 killed"), name);
    case ProcessSignal::Stop:
        return filled(tr("%1 told to close"), name);
    case ProcessSignal::Freeze:
        return filled(tr("%1 frozen"), name);
    case ProcessSignal::Thaw:
        return filled(tr("%1 thawed"), name);
    case ProcessSignal::Start:
        break;
    }
    return filled(tr("%1 started"), name);
}

QString EventText::tell(const PowerCut& cut) {
    return filled(tr("%1 loses power"), textOf(cut.target));
}

QString EventText::tell(const LinkChange& change) {
    const bool isCut = change.verb == LinkChange::Verb::Cut;
    if (!change.from) {
        return filled(isCut ? tr("%1 cut off") : tr("%1 reconnected"), textOf(change.target));
    }
    return filled(isCut ? tr("%1 cut from %2") : tr("%1 reconnected to %2"), textOf(change.target),
                  textOf(*change.from));
}

QString EventText::tell(const Produce& burst) {
    return filled(burst.isPoison ? tr("%1 sends poison: %2") : tr("%1 sends %2"), burst.producer,
                  Words::records(burst.count));
}

QString EventText::tell(const EndTransaction& end) {
    return filled(end.verb == TransactionResult::Commit ? tr("%1 told to commit") : tr("%1 told to abort"),
                  end.producer);
}

QString EventText::tell(const Reconfigure& change) {
    QStringList changes;
    if (change.rate) {
        changes << filled(tr("%1 records/s"), QString::number(*change.rate));
    }
    if (change.processingTime) {
        changes << filled(tr("%1 a record"), *change.processingTime);
    }
    for (const std::string& topic : change.topics.value_or(std::vector<std::string>())) {
        changes << filled(tr("topic %1"), topic);
    }
    return filled(tr("%1 set to %2"), change.client, Words::list(changes + settingsIn(change.config)));
}

QStringList EventText::settingsIn(const ConfigChange& change) {
    QStringList settings;
    for (const auto& [key, value] : change) {
        settings << (value ? filled("%1=%2", key, *value) : filled(tr("no %1"), key));
    }
    return settings;
}

QString EventText::tell(const RollingRestart& restart) {
    return restart.config.empty() ? filled(tr("rolling restart of %1"), restart.group)
                                  : filled(tr("rolling restart of %1 with %2"), restart.group,
                                           Words::list(settingsIn(restart.config)));
}

/// Only the first line is told, and without the address, which is the same in every command.
QString EventText::tell(const TypeText& typed) {
    static const QRegularExpression address(R"( --bootstrap-server[ =]\S+)");
    constexpr qsizetype kLongest = 120;
    const QString text = toText(typed.text).trimmed();
    const QString line = text.section('\n', 0, 0).remove(address).simplified();
    const bool isCut = line.size() > kLongest || text.contains('\n');
    return filled(tr("terminal %1: %2"), typed.terminal, isCut ? line.left(kLongest) + "…" : line);
}

QString EventText::tell(const ControlKey& key) {
    return filled(tr("terminal %1: %2"), key.terminal,
                  key.verb == ControlKey::Verb::Interrupt ? "Ctrl+C" : "Ctrl+D");
}

QString EventText::tell(const AddPartitions& growth) {
    return filled(tr("%1 set to %2"), growth.topic, Words::partitions(growth.total));
}

QString EventText::tell(const Reassign& move) {
    return filled(tr("%1 reassigned to %2"), nameOf(move.partition), Words::brokerList(move.replicas));
}

QString EventText::tell(const ElectPreferred& /*election*/) {
    return tr("preferred leaders elected");
}

QString EventText::tell(const ResetOffsets& reset) {
    const Overloaded text{
        [](LogEnd end) { return end == LogEnd::Earliest ? tr("earliest") : tr("latest"); },
        [](Offset offset) { return toText(offset); },
    };
    return filled(tr("offsets of %1 reset to %2"), reset.group, std::visit(text, reset.to));
}

QString EventText::tell(const Assign& order) {
    QStringList partitions;
    for (const PartitionName& partition : order.partitions) {
        partitions << toText(nameOf(partition));
    }
    return filled(tr("%1 given to %2"), Words::list(partitions), order.consumer);
}

/// Names the broker that a target such as "leader(first-0)" turned out to be.
QString EventText::tell(const event::ActionTaken& taken) const {
    Action action = taken.action;
    if (auto* signal = std::get_if<Signal>(&action)) {
        signal->target = names_.nodes[*taken.target];
    } else if (auto* cut = std::get_if<PowerCut>(&action)) {
        cut->target = names_.nodes[*taken.target];
    } else if (auto* link = std::get_if<LinkChange>(&action)) {
        link->target = names_.nodes[*taken.target];
    }
    return of(action);
}

QString EventText::reasonFor(ErrorCode error) {
    switch (error) {
    case ErrorCode::InvalidPartitions:
        return tr("a topic can only grow");
    case ErrorCode::NonEmptyGroup:
        return tr("the group still has members");
    case ErrorCode::InvalidReplicaAssignment:
        return tr("the replicas must be different brokers that exist, and in ZooKeeper mode new ones must be "
                  "alive");
    case ErrorCode::InvalidReplicationFactor:
        return tr("too few brokers are alive for the topic's replication factor");
    case ErrorCode::LeaderNotAvailable:
        return tr("a partition has no leader that answers");
    case ErrorCode::CoordinatorNotAvailable:
    case ErrorCode::NotCoordinator:
        return tr("the group has no coordinator that can serve it");
    case ErrorCode::BrokerNotAvailable:
        return tr("no broker answers");
    case ErrorCode::NotController:
        return tr("no controller answers");
    case ErrorCode::UnknownTopicOrPartition:
        return tr("there is no such partition for it");
    default:
        return filled(tr("the answer is %1"), nameOf(error));
    }
}

QString EventText::tell(const event::ActionRejected& rejected) const {
    if (rejected.isInDoubt()) {
        return filled(tr("No answer came, so it may or may not be done: “%1”"), of(rejected.action));
    }
    const QString target = rejected.target ? toText(names_.nodes[*rejected.target]) : QString();
    const Overloaded reason{
        [](ErrorCode error) { return reasonFor(error); },
        [&](Refusal refusal) {
            if (refusal == Refusal::UnknownName) {
                return tr("no command has made what it names");
            }
            const QStringList texts{tr("%1 is not running"),
                                    tr("%1 is already running"),
                                    tr("%1 is already frozen"),
                                    tr("%1 is not frozen"),
                                    tr("the strategy of %1 is not manual"),
                                    tr("%1 has no transactional.id")};
            return filled(texts[static_cast<qsizetype>(refusal)], target);
        },
    };
    return filled(tr("Not done, as %1: “%2”"), std::visit(reason, rejected.reason), of(rejected.action));
}

QString EventText::tell(const event::ProcessChanged& change) const {
    const std::string& name = names_.nodes[change.node];
    if (change.isBySupervisor) {
        return filled(tr("%1 is restarted by its supervisor"), name);
    }
    if (change.state == ProcessState::Crashed) {
        return filled(tr("%1 has exited with an error"), name);
    }
    if (change.isReal && change.state == ProcessState::Killed) {
        return filled(tr("%1 has disconnected"), name);
    }
    return filled(change.state == ProcessState::Closed ? tr("%1 has closed") : tr("%1 changes state"), name);
}

QString EventText::tell(const event::GroupStateChanged& change) {
    if (change.generation == kNoGeneration && isRebalancing(change.state)) {
        return filled(tr("Group %1 is in a rebalance (%2)"), change.group, nameOf(change.state));
    }
    switch (change.state) {
    case GroupState::PreparingRebalance:
        return filled(tr("Group %1 starts a rebalance"), change.group);
    case GroupState::CompletingRebalance:
        return filled(tr("Generation %1 of %2: %3, %4"), change.generation, change.group, change.protocol,
                      Words::members(static_cast<std::int64_t>(change.members)));
    case GroupState::Stable:
        // A share group is stable throughout, and only its epoch changes.
        return change.protocol == kSimpleAssignorName
                   ? filled(tr("Epoch %1 of %2: %3"), change.generation, change.group,
                            Words::members(static_cast<std::int64_t>(change.members)))
                   : filled(tr("Group %1 is stable"), change.group);
    case GroupState::Empty:
        return filled(tr("Group %1 is empty"), change.group);
    case GroupState::Assigning:
        return filled(tr("Epoch %1 of %2: it needs a new target"), change.generation, change.group);
    case GroupState::Reconciling:
        return filled(tr("Epoch %1 of %2: members move to the %3 target"), change.generation, change.group,
                      change.protocol);
    case GroupState::Dead:
        break;
    }
    return filled(tr("Group %1 is deleted"), change.group);
}

QString EventText::tell(const event::GroupConverted& conversion) {
    return filled(conversion.type == GroupType::Classic ? tr("Group %1 turns classic again")
                                                        : tr("Group %1 converts to KIP-848"),
                  conversion.group);
}

QString EventText::tell(const event::MemberJoined& joined) const {
    return filled(tr("%1 joins group %2"), names_.nodes[joined.member], joined.group);
}

QString EventText::tell(const event::MemberRemoved& removal) const {
    const std::string& name = names_.nodes[removal.member];
    switch (removal.reason) {
    case RemovalReason::SessionTimeout:
        return filled(tr("%1 removed: its session ran out"), name);
    case RemovalReason::PollTimeout:
        return filled(tr("%1 leaves: too long since poll()"), name);
    case RemovalReason::RebalanceTimeout:
        return filled(tr("%1 removed: it missed the rebalance"), name);
    case RemovalReason::Unseen:
        return filled(tr("%1 is no longer in group %2"), name, removal.group);
    case RemovalReason::Left:
        break;
    }
    return filled(tr("%1 leaves group %2"), name, removal.group);
}

QString EventText::tell(const event::CallbackRan& ran) const {
    const std::string& name = names_.nodes[ran.member];
    if (ran.partitions.empty()) {
        return filled(tr("%1 gets nothing new"), name);
    }
    const QStringList texts{tr("%1 gets %2"), tr("%1 gives up %2"), tr("%1 has lost %2")};
    return filled(texts[static_cast<qsizetype>(ran.callback)], name,
                  Words::partitionList(ran.partitions, names_));
}

QString EventText::tell(const event::ProcessingFailed& failure) const {
    // In the order of OnError.
    const QStringList texts{tr("%1 fails on offset %3 of %2"),
                            tr("%1 fails on offset %3 of %2, and skips it"),
                            tr("%1 fails on offset %3 of %2, and releases it"),
                            tr("%1 fails on offset %3 of %2, and rejects it")};
    return filled(texts[static_cast<qsizetype>(failure.reaction)], names_.nodes[failure.member],
                  names_.partition(failure.partition), failure.offset);
}

QString EventText::tell(const event::DeliveryFailed& failure) const {
    // In the order of DeliveryFailure.
    const QStringList causes{tr("%1 releases %2"), tr("%1 rejects %2"), tr("The lock of %1 on %2 runs out"),
                             tr("%1 disconnects, which ends its lock on %2")};
    const QString cause =
        filled(causes[static_cast<qsizetype>(failure.cause)], names_.nodes[failure.member],
               Words::offsets(toText(names_.partition(failure.partition)), failure.from, failure.to));
    return filled(failure.isArchived ? tr("%1: archived after delivery %2")
                                     : tr("%1: available after delivery %2"),
                  cause, failure.deliveries);
}

QString EventText::tell(const event::Committed& commit) const {
    QStringList offsets;
    for (const PartitionOffset& position : commit.offsets) {
        offsets << filled(tr("%1 → %2"), names_.partition(position.partition), position.offset);
    }
    if (commit.producer) {
        return filled(tr("A transaction's marker commits %1"), Words::list(offsets));
    }
    return commit.member ? filled(tr("%1 commits %2"), names_.nodes[*commit.member], Words::list(offsets))
                         : filled(tr("The reset commits %1"), Words::list(offsets));
}

QString EventText::tell(const event::OffsetsExpired& expiry) const {
    return filled(tr("Commits of %1 expire: %2"), expiry.group,
                  Words::partitionList(expiry.partitions, names_));
}

QString EventText::tell(const event::OffsetsDeleted& deletion) const {
    return filled(tr("Commits of %1 are deleted: %2"), deletion.group,
                  Words::partitionList(deletion.partitions, names_));
}

QString EventText::tell(const event::ProducerInitialized& initialized) const {
    return filled(tr("Transactional id %2 goes to %1, with epoch %3"), names_.nodes[initialized.client],
                  initialized.id, initialized.producer.epoch);
}

QString EventText::tell(const event::TransactionEnded& ended) const {
    // In the order of AbortReason.
    const QStringList aborts{tr("The transaction of %1 is aborted on request"),
                             tr("The transaction of %1 times out, and is aborted"),
                             tr("The transaction of %1 is aborted, as a new process has its id")};
    return filled(ended.result == TransactionResult::Commit ? tr("The transaction of %1 is committed")
                                                            : aborts[static_cast<qsizetype>(ended.reason)],
                  names_.nodes[ended.client]);
}

QString EventText::tell(const event::ClientError& error) const {
    return filled(tr("%1 gets the error %2"), names_.nodes[error.client], nameOf(error.error));
}

} // namespace lab
