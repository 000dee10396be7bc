#include "models/features/throughput/throughput.h"

#include <array>
#include <bit>

namespace lab {
namespace {

constexpr std::size_t kMostPoints = 120;

std::int64_t amountOf(Traffic traffic, TrafficUnit unit) {
    return unit == TrafficUnit::Records ? traffic.records : traffic.bytes;
}

/// Picks every sample, or every second, fourth and so on. The stride is a power of two so that the plot does
/// not flicker as it grows.
std::vector<const TrafficSample*> evenlySpaced(const ChunkedList<TrafficSample>& samples) {
    const std::size_t stride = std::bit_ceil((samples.size() / kMostPoints) + 1);
    std::vector<const TrafficSample*> chosen;
    for (std::size_t index = 0; index < samples.size(); index += stride) {
        chosen.push_back(&samples[index]);
    }
    return chosen;
}

std::size_t sourcesOf(const Snapshot& snapshot, Measure measure) {
    if (measure == Measure::Sent) {
        return snapshot.producers.size();
    }
    if (measure != Measure::Received) {
        return snapshot.scenario->setup.topics.size();
    }
    std::size_t consumers = 0;
    for (const GroupView& group : snapshot.groups) {
        consumers += group.consumers.size();
    }
    return consumers;
}

} // namespace

std::string_view nameOf(Measure measure) {
    return std::array{"in", "stored", "out", "sent", "received"}.at(static_cast<std::size_t>(measure));
}

Traffic Meter::readingIn(const TrafficSample& sample) const {
    // An early sample lacks the topics and members that real clients have brought since.
    if (measure == Measure::Sent || measure == Measure::Received) {
        return index < sample.clients.size() ? sample.clients[index] : Traffic();
    }
    const TopicFlow flow = index < sample.topics.size() ? sample.topics[index] : TopicFlow();
    if (measure == Measure::Stored) {
        return flow.stored;
    }
    return measure == Measure::In ? flow.in : flow.out;
}

std::vector<Meter> metersOf(const Snapshot& snapshot) {
    const TrafficSample& sample = snapshot.cluster.history.traffic.back();
    std::vector<Meter> meters;
    for (std::size_t index = 0; index < sample.topics.size(); ++index) {
        for (const Measure measure : {Measure::In, Measure::Stored, Measure::Out}) {
            meters.push_back(
                {snapshot.names->topics[idAt<TopicId>(indexOf(kFirstUserTopic) + index)], measure, index});
        }
    }
    for (std::size_t index = 0; index < sample.clients.size(); ++index) {
        const auto client = idAt<NodeId>(indexOf(snapshot.cluster.config->firstClient()) + index);
        if (snapshot.names->terminals.contains(client)) {
            continue;
        }
        const bool sends = snapshot.findProducer(snapshot.names->nodes[client]) != nullptr ||
                           client == snapshot.cluster.config->gateway;
        meters.push_back({snapshot.names->nodes[client], sends ? Measure::Sent : Measure::Received, index});
    }
    return meters;
}

ThroughputPlot ThroughputPlot::of(const Snapshot& snapshot, Measure measure, TrafficUnit unit) {
    const ChunkedList<TrafficSample>& history = snapshot.cluster.history.traffic;
    const std::vector<const TrafficSample*> samples = evenlySpaced(history);
    ThroughputPlot plot{measure};
    for (std::size_t index = 1; index < samples.size(); ++index) {
        plot.times.push_back(samples[index]->at);
    }
    for (const Meter& meter : metersOf(snapshot)) {
        if (meter.measure != measure) {
            continue;
        }
        const auto amountIn = [&](const TrafficSample* sample) {
            return static_cast<double>(amountOf(meter.readingIn(*sample), unit));
        };
        Series& series = plot.series.emplace_back(
            Series{.name = meter.name,
                   .total = amountOf(meter.readingIn(snapshot.cluster.history.trafficNow), unit)});
        for (std::size_t index = 1; index < samples.size(); ++index) {
            const double amount = amountIn(samples[index]);
            const double rate = (amount - amountIn(samples[index - 1])) /
                                toSeconds(samples[index]->at - samples[index - 1]->at);
            series.values.push_back(measure == Measure::Stored ? amount : rate);
        }
    }
    const std::size_t sampled =
        measure <= Measure::Out ? history.back().topics.size() : history.back().clients.size();
    if (sampled == TrafficSample::kMaxSeries && plot.series.size() < sourcesOf(snapshot, measure)) {
        plot.outOf = sourcesOf(snapshot, measure);
    }
    return plot;
}

} // namespace lab
