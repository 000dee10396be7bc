#include "models/scenario/scenario_file.h"
#include "tests/campaign/random_scenario.h"
#include "tests/campaign/shrink.h"
#include "tests/campaign/trial.h"
#include "tests/tools/tools.h"

#include <QDeadlineTimer>
#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace lab::test {
namespace {

class Soak {
public:
    explicit Soak(SoakOptions options) : options_(std::move(options)), nextSeed_(options_.first) {}

    /// Returns whether all invariants held in all scenarios.
    bool run() {
        QThreadPool pool;
        for (int thread = 0; thread < pool.maxThreadCount(); ++thread) {
            pool.start([this] { work(); });
        }
        pool.waitForDone();
        for (std::size_t invariant = 0; invariant < tried_.size(); ++invariant) {
            fmt::print("{:<24} tried in {} runs\n", kInvariantNames[invariant], tried_[invariant]);
        }
        fmt::print("{} scenarios, {} failed\n", done_, failures_.load());
        return failures_ == 0;
    }

private:
    static constexpr std::uint64_t kProgressPeriod = 5000;
    /// Shrinking takes hundreds of runs, and one with extreme settings can take seconds.
    static constexpr std::chrono::seconds kLongestShrinking{10};

    void work() {
        for (std::uint64_t seed = nextSeed_++;
             seed < options_.first + options_.count && failures_ < options_.mostFailures;
             seed = nextSeed_++) {
            const Scenario scenario = randomScenario(seed);
            const Trial trial = tryScenario(scenario);
            if (trial.violation) {
                ++failures_;
                saveShrunk(seed, scenario, *trial.violation);
            }
            count(trial);
        }
    }

    void saveShrunk(std::uint64_t seed, const Scenario& scenario, const Violation& first) const {
        const QDeadlineTimer deadline(kLongestShrinking);
        const Scenario small = shrink(scenario, [&](const Scenario& candidate) {
            if (deadline.hasExpired()) {
                return false;
            }
            const std::optional<Violation> violation = tryScenario(candidate).violation;
            return violation && violation->invariant == first.invariant;
        });
        const Trial trial = tryScenario(small);
        const Violation violation = trial.violation.value_or(first);
        const std::string path = fmt::format("{}/{}-{}.yaml", options_.folder, violation.name(), seed);
        ScenarioFile::save(QString::fromStdString(path), small);
        fmt::print("{}: at {} s, {}\n", path, toSeconds(trial.endedAt), violation.what());
        std::fflush(stdout);
    }

    void count(const Trial& trial) {
        const std::scoped_lock lock(mutex_);
        for (std::size_t invariant = 0; invariant < tried_.size(); ++invariant) {
            tried_[invariant] += trial.tried[invariant] ? 1 : 0;
        }
        if (++done_ % kProgressPeriod == 0) {
            fmt::print(stderr, "{} of {}\n", done_, options_.count);
        }
    }

    SoakOptions options_;
    std::atomic<std::uint64_t> nextSeed_;
    std::atomic<std::uint64_t> failures_ = 0;
    std::mutex mutex_;
    std::uint64_t done_ = 0;
    std::array<std::uint64_t, kInvariantNames.size()> tried_{};
};

} // namespace

bool soak(const SoakOptions& options) {
    return Soak(options).run();
}

} // namespace lab::test
