#include "broker/core/java.h"
#include "models/lesson/facts.h"
#include "models/scenario/field.h"
#include "models/text/words.h"

#include <ranges>

namespace lab {

namespace {

Value consumerOrNone(const GroupView& group, std::optional<ConsumerIndex> consumer) {
    return Value::name(consumer ? group.consumers[*consumer].spec.name : "");
}

Value offsetOrNone(std::optional<Offset> offset) {
    return offset ? Value::number(*offset) : Value::list({});
}

template <typename Predicate>
Value consumersWhere(const GroupView& group, Predicate matches) {
    QStringList names;
    for (const ConsumerView& consumer : group.consumers) {
        if (matches(consumer)) {
            names << toText(consumer.spec.name);
        }
    }
    return Value::list(names);
}

template <typename Predicate>
Value partitionsWhere(const FactCall& call, const GroupView& group, Predicate matches) {
    Partitions partitions;
    for (const PartitionView& partition : group.partitions) {
        if (matches(partition)) {
            partitions.push_back(partition.id);
        }
    }
    return Value::partitions(partitions, *call.snapshot().names);
}

/// The argument may name a group, a client or a broker.
Value stateOf(const FactCall& call) {
    const std::optional<NodeId> node = call.snapshot().names->nodes.find(call.name(0));
    if (!node) {
        return Value::name(nameOf(call.group(0).state));
    }
    if (call.snapshot().cluster.config->isBroker(*node)) {
        return Value::name(nameOf(call.broker(0).condition.state));
    }
    const ConsumerView* consumer = call.snapshot().findConsumer(call.name(0));
    return Value::name(nameOf(consumer != nullptr ? consumer->state : call.producer(0).state));
}

Value protocolOf(const FactCall& call) {
    constexpr std::array kNames{std::pair(RebalanceProtocol::Eager, "eager"),
                                std::pair(RebalanceProtocol::Cooperative, "cooperative"),
                                std::pair(RebalanceProtocol::Reconciling, "consumer")};
    return Value::name(
        std::ranges::find(kNames, call.group(0).protocol, &decltype(kNames)::value_type::first)->second);
}

Value idleMembers(const FactCall& call) {
    return consumersWhere(call.group(0), [](const ConsumerView& consumer) {
        return consumer.isMember && consumer.partitionsOwned == 0;
    });
}

/// The members in the order in which range and round-robin assign partitions to them.
Value membersInOrder(const FactCall& call) {
    std::map<MemberId, QString> byId;
    for (const ConsumerView& consumer : call.group(0).consumers) {
        if (!consumer.memberId.value.empty()) {
            byId[consumer.memberId] = toText(consumer.spec.name);
        }
    }
    const auto names = std::views::values(byId);
    return Value::list({names.begin(), names.end()});
}

Value ownedBy(const FactCall& call) {
    const NodeId node = call.consumer(0).node;
    const GroupView& group =
        *std::ranges::find_if(call.snapshot().groups, [node](const GroupView& candidate) {
            return candidate.indexOfConsumer(node).has_value();
        });
    return Value::partitions(group.partitionsOf(group.indexOfConsumer(node)), *call.snapshot().names);
}

Value movedSince(const FactCall& call) {
    const GroupView& group = call.group(0);
    const GroupFocus then = GroupFocus{.group = &group}.in(call.step(1).data.snapshot);
    const GroupView& before = call.require(then.group, "assignment");
    return partitionsWhere(call, group, [&](const PartitionView& partition) {
        const std::optional<std::size_t> row =
            then.indexOfPartition(call.snapshot().names->nameOf(partition.id));
        return row && consumerOrNone(before, before.partitions[*row].assignedTo).names !=
                          consumerOrNone(group, partition.assignedTo).names;
    });
}

/// The argument may name a group, a consumer or a partition.
Value lagOn(const FactCall& call) {
    const std::vector<GroupView>& groups = call.snapshot().groups;
    const ConsumerView* consumer = call.snapshot().findConsumer(call.name(0));
    if (consumer == nullptr &&
        std::ranges::find(groups, GroupId{call.name(0)}, &GroupView::id) == groups.end()) {
        return Value::number(call.readPartition(0).lag);
    }
    std::int64_t lag = 0;
    for (const GroupView& group : groups) {
        for (const PartitionView& partition : group.partitions) {
            const bool counts = consumer != nullptr
                                    ? std::ranges::any_of(partition.owners(),
                                                          [&](ConsumerIndex owner) {
                                                              return &group.consumers[owner] == consumer;
                                                          })
                                    : group.id.value == call.name(0);
            lag += counts ? partition.lag : 0;
        }
    }
    return Value::number(lag);
}

Value commitsOf(const FactCall& call) {
    const GroupId& group = call.group(0).id;
    std::int64_t commits = 0;
    for (const Event& event : call.snapshot().events) {
        const auto* commit = event.as<event::Committed>();
        commits += commit != nullptr && commit->group == group ? 1 : 0;
    }
    return Value::number(commits);
}

Value sessionLeft(const FactCall& call) {
    const Instant now = call.snapshot().now;
    return Value::span(call.consumer(0).sessionEnds.value_or(now) - now);
}

Value lastRemoval(const FactCall& call) {
    const auto* removal = latestEvent<event::MemberRemoved>(
        call.snapshot(),
        [node = call.consumer(0).node](const auto& candidate) { return candidate.member == node; });
    return Value::name(removal != nullptr ? nameOf(removal->reason) : "");
}

Value lastError(const FactCall& call) {
    const ConsumerView* consumer = call.snapshot().findConsumer(call.name(0));
    const NodeId node =
        consumer != nullptr ? consumer->node : call.snapshot().names->nodes.at(call.producer(0).spec.name);
    const auto* error = latestEvent<event::ClientError>(
        call.snapshot(), [node](const auto& candidate) { return candidate.client == node; });
    return Value::name(error != nullptr ? nameOf(error->error) : "");
}

/// A lesson names a row of the comparison by its number, from 1, because some rows' labels depend on the
/// language.
Value compared(const FactCall& call) {
    const std::vector<RowOutcome>& rows =
        call.require(call.data().comparison, "compare").groups[call.data().onlyGroup.value_or(0)].outcomes;
    const RowOutcome& row =
        rows[Field("compared()", YamlNode::typed(call.value(0).text)).count(1, std::ssize(rows)) - 1];
    const std::array figures{Value::number(row.moved),
                             Value::number(row.revoked),
                             Value::number(row.skew()),
                             Value::span(row.figures->unread),
                             Value::number(row.figures->peakLag),
                             Value::number(row.figures->duplicates),
                             Value::number(row.figures->rebalances),
                             Value::span(row.figures->longestWait)};
    return figures[call.choice(
        1, {"moved", "revoked", "skew", "unread", "peak-lag", "duplicates", "rebalances", "longest-wait"})];
}

const PipelineView& pipelineOf(const FactCall& call) {
    return call.require(call.snapshot().pipeline, "pipeline");
}

constexpr std::array kGroupFacts{
    Fact{"state", 1, stateOf},
    Fact{"generation", 1,
         [](const FactCall& call) {
             return Value::number(call.group(0).generation.value);
         }},
    Fact{"strategy", 1,
         [](const FactCall& call) {
             return Value::name(call.group(0).strategyName);
         }},
    Fact{"protocol", 1, protocolOf},
    Fact{"members", 1, membersInOrder},
    Fact{"idle", 1, idleMembers},
    Fact{"group-leader", 1,
         [](const FactCall& call) {
             return consumersWhere(call.group(0), std::mem_fn(&ConsumerView::isLeader));
         }},
    Fact{"coordinator", 1,
         [](const FactCall& call) {
             return Value::broker(call.group(0).coordinator);
         }},
    Fact{"hash", 1,
         [](const FactCall& call) {
             return Value::number(java::hashCode(call.name(0)));
         }},
    Fact{"offsets-partition", 1,
         [](const FactCall& call) {
             return Value::partitions({call.group(0).offsetsPartition}, *call.snapshot().names);
         }},
    Fact{"unread", 1,
         [](const FactCall& call) {
             return partitionsWhere(call, call.group(0), std::not_fn(&PartitionView::isRead));
         }},
    Fact{"moved", 2, movedSince},
    Fact{"revoked", 1,
         [](const FactCall& call) {
             return Value::number(call.group(0).lastChange.value_or(MembershipChange()).revoked);
         }},
    Fact{"commits", 1, commitsOf},
    Fact{"processed", 1,
         [](const FactCall& call) {
             return Value::number(call.group(0).totals.processed);
         }},
    Fact{"duplicates", 1,
         [](const FactCall& call) {
             return Value::number(call.group(0).totals.duplicates);
         }},
    Fact{"skipped", 1,
         [](const FactCall& call) {
             return Value::number(call.group(0).totals.skipped);
         }},
    Fact{"lag", 1, lagOn},
    Fact{"compared", 2, compared},

    Fact{"partitions", 1, ownedBy},
    Fact{"member-id", 1,
         [](const FactCall& call) {
             return Value::name(call.consumer(0).memberId.value);
         }},
    Fact{"session-left", 1, sessionLeft},
    Fact{"removal", 1, lastRemoval},
    Fact{"error", 1, lastError},
    Fact{"processing-time", 1,
         [](const FactCall& call) {
             return Value::span(call.consumer(0).spec.processingTime);
         }},
    Fact{"unprocessed", 1,
         [](const FactCall& call) {
             return Value::number(call.consumer(0).unprocessedRecords);
         }},
    Fact{"polls", 1,
         [](const FactCall& call) {
             return Value::number(call.consumer(0).polls);
         }},
    Fact{"empty-polls", 1,
         [](const FactCall& call) {
             return Value::number(call.consumer(0).emptyPolls);
         }},
    Fact{"buffered", 0,
         [](const FactCall& call) {
             return Value::number(pipelineOf(call).bufferedRecords);
         }},
    Fact{"batch", 0,
         [](const FactCall& call) {
             return Value::number(pipelineOf(call).lastBatch.records);
         }},

    Fact{"owner", 1,
         [](const FactCall& call) {
             return consumerOrNone(call.groupOnView(), call.readPartition(0).owner);
         }},
    Fact{"target", 1,
         [](const FactCall& call) {
             return consumerOrNone(call.groupOnView(), call.readPartition(0).target);
         }},
    Fact{"committed", 1,
         [](const FactCall& call) {
             return offsetOrNone(call.readPartition(0).committed);
         }},
    Fact{"position", 1,
         [](const FactCall& call) {
             return offsetOrNone(call.readPartition(0).position);
         }},
};

} // namespace

std::span<const Fact> groupFacts() {
    return kGroupFacts;
}

} // namespace lab
