#pragma once

#include "models/run/snapshot.h"

#include <string>
#include <vector>

namespace lab {

enum class TrafficUnit {
    Records,
    Bytes,
};

enum class Measure {
    // These three are measured for each topic.
    In,
    Stored,
    Out,
    // Sent is measured for each producer, and Received for each consumer.
    Sent,
    Received,
};

/// The name that scripts see, which is never translated.
std::string_view nameOf(Measure measure);

/// One of the running totals in a TrafficSample.
struct Meter {
    std::string name;
    Measure measure = Measure::In;
    /// The index into the sample's topics or its clients, depending on the measure.
    std::size_t index = 0;

    Traffic readingIn(const TrafficSample& sample) const;
};

/// The meters of all topics and clients whose traffic is sampled.
std::vector<Meter> metersOf(const Snapshot& snapshot);

/// One measure over time, for each topic or client that has it.
struct ThroughputPlot {
    struct Series {
        std::string name;
        /// The rate per second in the step that ends at each of `times`. For Measure::Stored, the amount at
        /// that time.
        std::vector<double> values;
        /// The total so far. For Measure::Stored, the present amount.
        std::int64_t total = 0;
    };

    static ThroughputPlot of(const Snapshot& snapshot, Measure measure, TrafficUnit unit);

    Measure measure = Measure::In;
    std::vector<Instant> times;
    std::vector<Series> series;
    /// How many topics or clients there are, if they are too many for each to have a series.
    std::optional<std::size_t> outOf;
};

} // namespace lab
