#pragma once

#include "broker/sim/scenario/scenario.h"

#include <cstdint>

namespace lab {

/// A scenario with heavy traffic would take too long to run dozens of times. So it is thinned: each simulated
/// record stands for several, takes as long to process as they do, and is as large. Batches then take the
/// same time as before.
class Thinning {
public:
    /// The least thinning that makes a run quick. Each record stands for no more than `most`.
    static Thinning of(const Scenario& scenario, std::int64_t most);
    static Thinning none() { return Thinning(1); }

    /// How many records each stands for.
    std::int64_t factor() const { return factor_; }
    Scenario appliedTo(Scenario scenario) const;

private:
    explicit Thinning(std::int64_t factor) : factor_(factor) {}

    void thin(Config& config, const Config& inherited, const KafkaVersion& kafka) const;
    void thin(Action& action) const;
    std::int64_t fewer(std::int64_t records) const { return (records + factor_ - 1) / factor_; }
    double slower(double rate) const;

    std::int64_t factor_;
};

} // namespace lab
