#include "models/session/lesson_player.h"

#include <QScopedValueRollback>

namespace lab {

namespace {

/// How long the animation from one step to the next takes. A short span plays in real time, and a long one is
/// sped up so that a class need not wait.
Duration journeyTime(Duration span) {
    using namespace std::chrono_literals;
    return std::min<Duration>({span, 1500ms + span / 10, 7s});
}

/// The scenario's setup and actions with their times erased, to compare what was done regardless of when.
std::pair<Setup, std::vector<TimedAction>> withoutTimes(Scenario scenario) {
    for (TimedAction& action : scenario.actions) {
        action.at = kStart;
    }
    for (GroupSpec& group : scenario.setup.groups) {
        for (ConsumerSpec& consumer : group.consumers) {
            consumer.start = kStart;
        }
    }
    return {std::move(scenario.setup), std::move(scenario.actions)};
}

} // namespace

LessonPlayer::LessonPlayer(Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&journey_, &QVariantAnimation::valueChanged, this, &LessonPlayer::onTravelled);
    connect(&journey_, &QVariantAnimation::finished, this, &LessonPlayer::arrive);
    // Queued, as the change may be part of an undo step, which going on to the next step would destroy.
    connect(&session, &Session::scenarioChanged, this, &LessonPlayer::watchUser, Qt::QueuedConnection);
    connect(&session, &Session::snapshotChanged, this, &LessonPlayer::watchUser, Qt::QueuedConnection);
    connect(&session, &Session::opened, this, [this] {
        if (!isStarting_) {
            close();
        }
    });
}

std::optional<std::size_t> LessonPlayer::guessAt(std::size_t step) const {
    const auto found = guesses_.find(step);
    return found != guesses_.end() ? std::optional(found->second) : std::nullopt;
}

StepText LessonPlayer::text() const {
    StepText text = playthrough_->text(step_);
    text.picked = guessAt(step_);
    if (const std::optional<std::size_t> guess = step_ > 0 ? guessAt(step_ - 1) : std::nullopt) {
        text.wasGuessed = guess == playthrough_->answerTo(step_ - 1);
    }
    return text;
}

void LessonPlayer::open(SharedPlaythrough playthrough, std::size_t step) {
    playthrough_ = std::move(playthrough);
    guesses_.clear();
    stepsSeen_.clear();
    jumpTo(std::min(step, playthrough_->size() - 1));
}

void LessonPlayer::replace(SharedPlaythrough playthrough) {
    playthrough_ = std::move(playthrough);
    state_ == State::Away ? setState(State::Away) : jumpTo(step_);
}

void LessonPlayer::close() {
    playthrough_.reset();
    setState(State::Closed);
}

void LessonPlayer::next() {
    if (state_ == State::Travelling) {
        arrive();
    } else if (state_ == State::Away) {
        jumpTo(step_);
    } else if (state_ == State::AtStep && !isAtLastStep()) {
        travel(step_ + 1);
    }
}

void LessonPlayer::previous() {
    if (isOpen()) {
        jumpTo(state_ == State::Away || step_ == 0 ? step_ : step_ - 1);
    }
}

void LessonPlayer::jumpTo(std::size_t step) {
    moveTo(step);
    start(scene().time());
    emit moved();
    setState(State::AtStep);
}

void LessonPlayer::guess(std::size_t choice) {
    if (state_ == State::AtStep && choice < playthrough_->lesson()->steps[step_].choices.size()) {
        guesses_[step_] = choice;
        emit changed();
    }
}

void LessonPlayer::moveTo(std::size_t step) {
    step_ = step;
    if (stepsSeen_.insert(step).second && step > 0 && guessAt(step - 1)) {
        emit predicted(step - 1, *guessAt(step - 1));
    }
}

void LessonPlayer::setState(State state) {
    journey_.stop();
    state_ = state;
    emit changed();
}

/// Opens the scenario afresh, so that nothing of the later steps stays on the timeline.
void LessonPlayer::start(Instant time) {
    const QScopedValueRollback starting(isStarting_, true);
    session_.setPlaying(false);
    session_.open(scene().scenario());
    session_.seek(time);
    scenario_ = session_.branch().scenario;
    time_ = time;
}

void LessonPlayer::travel(std::size_t step) {
    const Instant from = scene().time();
    const Scene& goal = playthrough_->scene(step);
    if (goal.isFresh || goal.time() == from) {
        jumpTo(step);
        return;
    }
    moveTo(step);
    start(from);
    journey_.setStartValue(toSeconds(from));
    journey_.setEndValue(toSeconds(goal.time()));
    journey_.setDuration(static_cast<int>(journeyTime(goal.time() - from).count()));
    emit moved();
    setState(State::Travelling);
    journey_.start();
}

/// Seeks only when the previous seek has been answered. The session answers only the newest seek, so faster
/// ones would show nothing.
void LessonPlayer::onTravelled(const QVariant& seconds) {
    if (journey_.state() == QAbstractAnimation::Running && session_.isSettled() && session_.time() == time_) {
        time_ = kStart + Duration(std::llround(seconds.toDouble() * 1000));
        session_.seek(time_);
    }
}

void LessonPlayer::arrive() {
    time_ = scene().time();
    session_.seek(time_);
    setState(State::AtStep);
}

void LessonPlayer::watchUser() {
    const bool isOnScript = session_.branch().scenario == scenario_ && session_.time() == time_;
    if (!isOpen() || isOnScript) {
        return;
    }
    if (hasDoneAsAsked()) {
        travel(step_ + 1);
    } else if (state_ != State::Away && !isTryingCommands()) {
        setState(State::Away);
    }
}

/// While a step asks for a command, the user may type any number, and the step stays on view.
bool LessonPlayer::isTryingCommands() const {
    const bool asksForCommand =
        !playthrough_->lesson()->steps[step_].ask.isEmpty() && playthrough_->scene(step_ + 1).terminal;
    const auto withoutCommands = [](Scenario scenario) {
        std::erase_if(scenario.actions,
                      [](const TimedAction& timed) { return terminalOf(timed.action).has_value(); });
        return withoutTimes(std::move(scenario));
    };
    return asksForCommand && session_.feed() == nullptr &&
           withoutCommands(session_.scenario()) == withoutCommands(*scenario_);
}

bool LessonPlayer::hasDoneAsAsked() const {
    // A command can be spelled in many ways, so it is judged by its effect.
    if (isTryingCommands() && playthrough_->lesson()->steps[step_ + 1].until) {
        const SharedSnapshot& snapshot = session_.snapshot();
        return snapshot && snapshot->scenario == session_.branch().scenario &&
               snapshot->scenario->actions != scenario_->actions && snapshot->areCommandsAnswered() &&
               playthrough_->isReachedIn(step_ + 1, snapshot);
    }
    return !playthrough_->lesson()->steps[step_].ask.isEmpty() && session_.feed() == nullptr &&
           withoutTimes(session_.scenario()) == withoutTimes(playthrough_->scene(step_ + 1).scenario());
}

} // namespace lab
