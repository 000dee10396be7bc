#pragma once

#include "models/lesson/playthrough.h"
#include "models/session/session.h"

#include <QVariantAnimation>

namespace lab {

/// Leads a session through a lesson, and lets the user leave the script and come back.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    enum class State {
        /// No lesson is open.
        Closed,
        /// The run is on its way to the step.
        Travelling,
        AtStep,
        /// The user has moved the playhead or changed the scenario.
        Away,
    };

    LessonPlayer(Session& session, QObject* parent);

    State state() const { return state_; }
    bool isOpen() const { return state_ != State::Closed; }
    /// Null while it is closed.
    const SharedPlaythrough& playthrough() const { return playthrough_; }
    std::size_t step() const { return step_; }
    const Scene& scene() const { return playthrough_->scene(step_); }
    bool isAtLastStep() const { return step_ + 1 == playthrough_->size(); }

    /// Of the step, with the guesses that concern it.
    StepText text() const;

    void open(SharedPlaythrough playthrough, std::size_t step = 0);
    /// The same lesson in another language. It keeps the step and the guesses.
    void replace(SharedPlaythrough playthrough);
    /// The run stays as it is.
    void close();

    /// Plays on to the next step, cuts a journey short, or comes back to the script.
    void next();
    void previous();
    void jumpTo(std::size_t step);
    void guess(std::size_t choice);

signals:
    void changed();
    /// It has set off for a step, or jumped to one.
    void moved();

private:
    std::optional<std::size_t> guessAt(std::size_t step) const;
    void setState(State state);
    void start(Instant time);
    void travel(std::size_t step);
    void onTravelled(const QVariant& seconds);
    void arrive();
    void watchUser();
    bool hasDoneAsAsked() const;

    Session& session_;
    SharedPlaythrough playthrough_;
    State state_ = State::Closed;
    std::size_t step_ = 0;
    std::map<std::size_t, std::size_t> guesses_;
    QVariantAnimation journey_;
    /// What the player last gave the session. Anything else is the user's doing.
    std::shared_ptr<const Scenario> scenario_;
    Instant time_;
    bool isStarting_ = false;
};

} // namespace lab
