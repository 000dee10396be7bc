#pragma once

#include "models/run/run.h"

namespace lab {

/// Copies of a run at evenly spaced moments, so that a seek replays only from the last one before it. They
/// thin out as the run grows.
class Checkpoints {
public:
    /// Roughly how many replicas all copies together may have. A larger scenario gets fewer copies.
    static constexpr std::int64_t kUsualBudget = 100'000;

    explicit Checkpoints(std::int64_t budget = kUsualBudget) : budget_(budget) {}

    /// Keeps only the copies whose past is the same under the new scenario.
    void adopt(const std::shared_ptr<const Scenario>& scenario);
    /// Takes a copy if one is due.
    void offer(const Run& run);
    void clear() { runs_.clear(); }
    /// Null if there is none at or before `time`.
    const Run* latestAt(Instant time) const;
    std::size_t size() const { return runs_.size(); }

private:
    static constexpr Duration kFirstPeriod = std::chrono::seconds(10);

    std::int64_t budget_;
    std::shared_ptr<const Scenario> scenario_;
    std::size_t capacity_ = 0;
    Duration period_ = kFirstPeriod;
    /// In order of time.
    std::vector<std::unique_ptr<Run>> runs_;
};

} // namespace lab
