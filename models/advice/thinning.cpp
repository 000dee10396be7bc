#include "models/advice/thinning.h"

#include "models/scenario/limits.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace lab {

namespace {

constexpr std::string_view kBatchKey = "max.poll.records";

double recordsIn(const Scenario& scenario) {
    double records = 0;
    for (const ProducerSpec& producer : scenario.setup.producers) {
        records += producer.rate * toSeconds(scenario.duration);
    }
    for (const TimedAction& timed : scenario.actions) {
        if (const auto* burst = std::get_if<Produce>(&timed.action)) {
            records += static_cast<double>(burst->count);
        } else if (const auto* change = std::get_if<Reconfigure>(&timed.action)) {
            records += change->rate.value_or(0) * toSeconds(kStart + scenario.duration - timed.at);
        }
    }
    return records;
}

/// Records that exist at the start, or that commands send, cannot be thinned.
bool canBeThinned(const Scenario& scenario) {
    return std::ranges::all_of(scenario.setup.topics,
                               [](const TopicSpec& topic) { return topic.logEnds.empty(); }) &&
           std::ranges::none_of(scenario.actions, [](const TimedAction& timed) {
               return terminalOf(timed.action).has_value();
           });
}

} // namespace

Thinning Thinning::of(const Scenario& scenario, std::int64_t most) {
    constexpr double kQuickRun = 100'000;
    const double records = canBeThinned(scenario) ? recordsIn(scenario) : 0;
    Thinning thinning(1);
    // These divide the usual values of max.poll.records.
    for (const std::int64_t factor : {2, 5, 10, 20, 25, 50, 100, 250, 500}) {
        if (records / static_cast<double>(thinning.factor_) > kQuickRun && factor <= most) {
            thinning.factor_ = factor;
        }
    }
    return thinning;
}

Scenario Thinning::appliedTo(Scenario scenario) const {
    constexpr std::int64_t kLargestRecord = 100'000;
    if (factor_ == 1) {
        return scenario;
    }
    for (ProducerSpec& producer : scenario.setup.producers) {
        producer.rate = slower(producer.rate);
        producer.recordSize =
            std::max(producer.recordSize,
                     static_cast<std::int32_t>(std::min(producer.recordSize * factor_, kLargestRecord)));
    }
    for (GroupSpec& group : scenario.setup.groups) {
        for (ConsumerSpec& consumer : group.consumers) {
            consumer.processingTime *= factor_;
            thin(consumer.config, group.config, *scenario.setup.cluster.kafka);
        }
    }
    for (TimedAction& timed : scenario.actions) {
        thin(timed.action);
    }
    return scenario;
}

void Thinning::thin(Config& config, const Config& inherited, const KafkaVersion& kafka) const {
    const std::int64_t batch = ConfigReader(kafka.consumer, overlaid(inherited, config)).integer(kBatchKey);
    config[std::string(kBatchKey)] = std::to_string(fewer(batch));
}

void Thinning::thin(Action& action) const {
    const auto thinBatches = [this](ConfigChange& config) {
        if (const auto batch = config.find(kBatchKey); batch != config.end()) {
            batch->second = std::to_string(fewer(std::stoll(batch->second.value_or("500"))));
        }
    };
    if (auto* burst = std::get_if<Produce>(&action)) {
        burst->count = fewer(burst->count);
    } else if (auto* restart = std::get_if<RollingRestart>(&action)) {
        thinBatches(restart->config);
    } else if (auto* change = std::get_if<Reconfigure>(&action)) {
        change->rate = change->rate ? std::optional(slower(*change->rate)) : std::nullopt;
        change->processingTime =
            change->processingTime ? std::optional(*change->processingTime * factor_) : std::nullopt;
        thinBatches(change->config);
    }
}

double Thinning::slower(double rate) const {
    return rate > 0 ? std::max(rate / static_cast<double>(factor_), limits::kLowestRate) : 0;
}

} // namespace lab
