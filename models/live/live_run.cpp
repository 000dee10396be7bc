#include "models/live/live_run.h"

#include "models/io/errors.h"
#include "models/live/additions.h"
#include "models/run/exception_text.h"
#include "models/run/progress.h"
#include "models/scenario/given_settings.h"
#include "models/text/words.h"

#include <QDateTime>
#include <QDeadlineTimer>

namespace lab {

namespace {

std::shared_ptr<Journal> journalFor(const Scenario& scenario, Instant start) {
    if (scenario.journal) {
        return scenario.journal->endedAt(start);
    }
    return std::make_shared<Journal>(Duration(QDateTime::currentMSecsSinceEpoch()) - (start - kStart));
}

} // namespace

LiveRun::LiveRun(Scenario scenario, Options options)
    : options_(std::move(options)), journal_(journalFor(scenario, options_.start)), target_(options_.start) {
    scenario.journal = journal_;
    scenario_ = std::make_shared<const Scenario>(std::move(scenario));
    run_ = std::make_unique<Run>(scenario_);
    clock_.start();
}

std::vector<Reply> LiveRun::catchUp() {
    // A run that is behind must not keep the sockets, or the user's wish to stop, waiting.
    const QDeadlineTimer patience(std::chrono::milliseconds(40));
    std::vector<Reply> replies = run_->takeReplies();
    while (!step(replies) && !patience.hasExpired()) {
    }
    if (!options_.isRecorded) {
        journal_->forget();
    }
    return replies;
}

bool LiveRun::step(std::vector<Reply>& replies) {
    constexpr Duration kLongestStep{100};
    const Instant reached = run_->now();
    const Instant present = std::min(options_.start + Duration(clock_.elapsed()), options_.end);
    const Instant target = std::min(present, reached + kLongestStep);
    std::unique_lock lock(mutex_);
    target_ = std::max(target, options_.start);
    const std::shared_ptr<const Scenario> scenario = scenario_;
    lock.unlock();

    if (!run_->adopt(scenario)) {
        // A running world cannot add a consumer. A new run that has the consumer from the start has the same
        // past, so replay that.
        run_ = std::make_unique<Run>(scenario);
        advanceTo(reached);
    }
    if (reached >= options_.start) {
        run_->keepReplies();
    }
    advanceTo(target);
    std::ranges::move(run_->takeReplies(), std::back_inserter(replies));
    return target == present;
}

void LiveRun::advanceTo(Instant time) {
    // A step of ordinary length is never interrupted, so that a stopped run does not end in the middle of a
    // moment.
    const QDeadlineTimer patience(std::chrono::seconds(1));
    const auto giveUpIfWanted = [&] {
        if (patience.hasExpired() && options_.isStopWanted()) {
            throw std::runtime_error(
                filled(tr("it was interrupted while still busy with %1"), Words::clock(run_->now()))
                    .toStdString());
        }
    };
    run_->advanceTo(time, everyFewSteps(giveUpIfWanted));
}

void LiveRun::feed(Input input) {
    run_->keepReplies();
    journal_->append({run_->now(), std::move(input)});
    advanceTo(run_->now());
}

std::string LiveRun::explain(const std::exception& error) const {
    return ExceptionText::of(error).toStdString();
}

Config LiveRun::checkedSettings(Scope scope, const Config& settings) const {
    const ClusterConfig& cluster = run_->world().cluster();
    return checkedAsKafkaDoes({.kafka = cluster.kafka, .config = cluster.settings}, scope, settings);
}

Instant LiveRun::settledUntil() const {
    const std::scoped_lock lock(mutex_);
    return std::max(target_ - Duration(1), kStart);
}

std::shared_ptr<const Scenario> LiveRun::scenario() const {
    const std::scoped_lock lock(mutex_);
    return scenario_;
}

void LiveRun::extend(const Scenario& changed) {
    const std::scoped_lock lock(mutex_);
    std::optional<Scenario> extended = withAdditionsAt(*scenario_, changed, target_ + Duration(1));
    if (!extended) {
        throw InputError(
            tr("it would change the past, which real clients have seen. Stop accepting them first."));
    }
    scenario_ = std::make_shared<const Scenario>(std::move(*extended));
}

} // namespace lab
