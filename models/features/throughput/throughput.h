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
    // Of a topic.
    In,
    Stored,
    Out,
    // Of a producer, and of a consumer.
    Sent,
    Received,
};

/// For scripts.
std::string_view nameOf(Measure measure);

/// One of the running totals in a TrafficSample.
struct Meter {
    std::string name;
    Measure measure = Measure::In;
    /// Among the sample's topics, or among its clients.
    std::size_t index = 0;

    Traffic readingIn(const TrafficSample& sample) const;
};

/// Those that have a history.
std::vector<Meter> metersOf(const Snapshot& snapshot);

/// One measure over time, for each topic or client that has it.
struct ThroughputPlot {
    struct Series {
        std::string name;
        /// A second, in the step that ends at each of `times`; for what is stored, the amount at that time.
        std::vector<double> values;
        /// So far; for what is stored, now.
        std::int64_t total = 0;
    };

    static ThroughputPlot of(const Snapshot& snapshot, Measure measure, TrafficUnit unit);

    std::vector<Instant> times;
    std::vector<Series> series;
};

} // namespace lab
