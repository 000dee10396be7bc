#pragma once

#include "models/lesson/playthrough.h"
#include "models/session/session.h"

#include <QVariantAnimation>

#include <set>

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
    /// Null while no lesson is open.
    const SharedPlaythrough& playthrough() const { return playthrough_; }
    std::size_t step() const { return step_; }
    const Scene& scene() const { return playthrough_->scene(step_); }
    bool isAtLastStep() const { return step_ + 1 == playthrough_->size(); }

    /// The current step's text, with the user's guesses for this step and the one before.
    StepText text() const;
    std::optional<std::size_t> guessAt(std::size_t step) const;

    void open(SharedPlaythrough playthrough, std::size_t step = 0);
    /// Switches to the same lesson in another language, keeping the step and the guesses.
    void replace(SharedPlaythrough playthrough);
    /// Closes the lesson, and leaves the run as it is.
    void close();

    /// Plays on to the next step. If the run is still on its way to a step, skips to that step; if the user
    /// has left the script, returns to it.
    void next();
    void previous();
    void jumpTo(std::size_t step);
    void guess(std::size_t choice);

signals:
    void changed();
    /// The player has started playing towards a step, or has jumped to one.
    void moved();
    /// The user has gone on from a question with a guess, and had not seen its answer before.
    void predicted(std::size_t step, std::size_t choice);

private:
    void setState(State state);
    void moveTo(std::size_t step);
    void start(Instant time);
    void travel(std::size_t step);
    void onTravelled(const QVariant& seconds);
    void arrive();
    void watchUser();
    bool hasDoneAsAsked() const;
    bool isTryingCommands() const;

    Session& session_;
    SharedPlaythrough playthrough_;
    State state_ = State::Closed;
    std::size_t step_ = 0;
    std::map<std::size_t, std::size_t> guesses_;
    std::set<std::size_t> stepsSeen_;
    QVariantAnimation journey_;
    /// What the player last gave the session. Anything else is the user's doing.
    std::shared_ptr<const Scenario> scenario_;
    Instant time_;
    bool isStarting_ = false;
};

} // namespace lab
