#include "models/lesson/facts.h"
#include "models/text/words.h"

namespace lab {

namespace {

const PartitionMetadata& metadataOf(const FactCall& call) {
    return *call.snapshot().metadata.find(call.partition(0));
}

Value numbersOf(const Brokers& brokers) {
    QStringList numbers;
    for (const BrokerId broker : brokers) {
        numbers << toText(broker);
    }
    return Value::list(numbers);
}

/// The value compares as a set, but its text keeps the order that the chart shows.
Value setOf(Brokers brokers) {
    const QString text = numbersOf(brokers).text;
    std::ranges::sort(brokers);
    return {.names = numbersOf(brokers).names, .text = text};
}

/// An offset of the replica on the broker that the second argument names, or else of the leader's replica.
/// The value is "none" if there is no such replica.
template <Offset ReplicaView::* Mark>
Value markOfReplica(const FactCall& call) {
    const std::optional<BrokerId> broker = call.arguments() > 1 ? call.broker(1).id : metadataOf(call).leader;
    const ReplicaView* replica = call.snapshot().cluster.find(call.partition(0))->on(broker);
    return replica != nullptr ? Value::number(replica->*Mark) : Value::list({});
}

Value truncatedRecords(const FactCall& call) {
    const auto* cut = latestEvent<event::Truncated>(
        call.snapshot(),
        [partition = call.partition(0)](const auto& candidate) { return candidate.partition == partition; });
    return Value::number(cut != nullptr ? cut->from - cut->to : 0);
}

Value compactedRecords(const FactCall& call) {
    const TopicPartition partition = call.partition(0);
    std::int64_t removed = 0;
    for (const Event& event : call.snapshot().events) {
        const auto* pass = event.as<event::Compacted>();
        removed += pass != nullptr && pass->partition == partition ? pass->removed : 0;
    }
    return Value::number(removed);
}

Value partitionsLedBy(const FactCall& call) {
    Partitions led;
    const BrokerId broker = call.broker(0).id;
    for (const ReplicatedPartition& partition : call.snapshot().cluster.partitions) {
        if (!isInternal(partition.id.topic) && call.snapshot().metadata.leaderOf(partition.id) == broker) {
            led.push_back(partition.id);
        }
    }
    return Value::partitions(led, *call.snapshot().names);
}

Value controllerBroker(const FactCall& call) {
    const std::vector<BrokerView>& brokers = call.snapshot().cluster.brokers;
    const auto found = std::ranges::find_if(brokers, &BrokerView::isController);
    return Value::broker(found != brokers.end() ? std::optional(found->id) : std::nullopt);
}

/// The total of records that the throughput chart shows for a topic or client.
template <Measure Counted>
Value recordsCounted(const FactCall& call) {
    const ThroughputPlot plot = ThroughputPlot::of(call.snapshot(), Counted, TrafficUnit::Records);
    QStringList names;
    for (const ThroughputPlot::Series& series : plot.series) {
        names << toText(series.name);
    }
    return Value::number(plot.series[call.choice(0, names)].total);
}

const LogView& logOf(const FactCall& call) {
    return call.require(call.snapshot().log, "log");
}

LogPage pageOf(const FactCall& call) {
    return {logOf(call), call.snapshot().metadata.configOf(logOf(call).partition.topic),
            call.data().logCursor};
}

Value scanStart(const FactCall& call) {
    const LogPage page = pageOf(call);
    const std::optional<std::size_t> entry = call.require(page.lookup(), "log").entry;
    return Value::number(entry ? page.index().offsets[*entry].offset : page.segment().baseOffset());
}

constexpr std::array kClusterFacts{
    Fact{"leader", 1,
         [](const FactCall& call) {
             return Value::broker(metadataOf(call).leader);
         }},
    Fact{"epoch", 1,
         [](const FactCall& call) {
             return Value::number(metadataOf(call).leaderEpoch.value);
         }},
    Fact{"replicas", 1,
         [](const FactCall& call) {
             return numbersOf(metadataOf(call).replicas);
         }},
    Fact{"isr", 1,
         [](const FactCall& call) {
             return setOf(metadataOf(call).isr);
         }},
    Fact{"osr", 1,
         [](const FactCall& call) {
             return setOf(osrOf(metadataOf(call)));
         }},
    Fact{"elr", 1,
         [](const FactCall& call) {
             return setOf(metadataOf(call).elr);
         }},
    Fact{"log-start", 2, markOfReplica<&ReplicaView::logStart>},
    Fact{"high-watermark", 2, markOfReplica<&ReplicaView::highWatermark>},
    Fact{"log-end", 2, markOfReplica<&ReplicaView::logEnd>},
    Fact{"truncated", 1, truncatedRecords},
    Fact{"compacted", 1, compactedRecords},

    Fact{"registration", 1,
         [](const FactCall& call) {
             return Value::name(nameOf(call.broker(0).condition.status));
         }},
    Fact{"leads", 1, partitionsLedBy},
    Fact{"controller", 0, controllerBroker},

    Fact{"acked", 1,
         [](const FactCall& call) {
             return Value::number(call.producer(0).totals.acked);
         }},
    Fact{"lost", 1,
         [](const FactCall& call) {
             return Value::number(call.producer(0).totals.lost);
         }},
    Fact{"sent", 1, recordsCounted<Measure::Sent>},
    Fact{"received", 1, recordsCounted<Measure::Received>},
    Fact{"records-in", 1, recordsCounted<Measure::In>},
    Fact{"records-out", 1, recordsCounted<Measure::Out>},
    Fact{"bytes-appended", 0,
         [](const FactCall& call) {
             return Value::number(call.snapshot().cluster.traffic.appendedBytes);
         }},
    Fact{"bytes-to-followers", 0,
         [](const FactCall& call) {
             return Value::number(call.snapshot().cluster.traffic.bytesToFollowers);
         }},
    Fact{"bytes-to-consumers", 0,
         [](const FactCall& call) {
             return Value::number(call.snapshot().cluster.traffic.bytesToConsumers);
         }},

    Fact{"segments", 0,
         [](const FactCall& call) {
             return Value::number(logOf(call).log.segmentCount());
         }},
    Fact{"records", 0,
         [](const FactCall& call) {
             return Value::number(logOf(call).log.recordCount());
         }},
    Fact{"segment-base", 0,
         [](const FactCall& call) {
             return Value::number(pageOf(call).segment().baseOffset());
         }},
    Fact{"segment-records", 0,
         [](const FactCall& call) {
             return Value::number(pageOf(call).segment().recordCount());
         }},
    Fact{"index-entries", 0,
         [](const FactCall& call) {
             return Value::number(pageOf(call).index().offsets.size());
         }},
    Fact{"scan-start", 0, scanStart},
};

} // namespace

std::span<const Fact> clusterFacts() {
    return kClusterFacts;
}

} // namespace lab
