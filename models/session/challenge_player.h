#pragma once

#include "models/lesson/attempt.h"
#include "models/session/session.h"

#include <QObject>

#include <optional>

namespace lab {

/// Keeps the open challenge, and shows its runs in a session.
class ChallengePlayer : public QObject {
    Q_OBJECT

public:
    ChallengePlayer(Session& session, QObject* parent);

    /// Null while none is open.
    const SharedChallenge& challenge() const { return challenge_; }
    /// The values that were tried last, or that the challenge was opened with.
    const Solution& solution() const { return solution_; }
    /// Empty until the first try.
    const std::optional<Attempt>& attempt() const { return attempt_; }
    std::size_t hintsShown() const { return hintsShown_; }

    /// Shows the end of the run that the challenge starts with. `solution` is what the user had tried before.
    void open(SharedChallenge challenge, Solution solution);
    /// Shows the end of the run in which the attempt has failed, or else of its first.
    void show(Attempt attempt);
    void showNextHint();
    /// Leaves the run as it is.
    void close();

signals:
    void changed();
    /// The session has been given another run.
    void moved();

private:
    void start(Scenario scenario);

    Session& session_;
    SharedChallenge challenge_;
    Solution solution_;
    std::optional<Attempt> attempt_;
    std::size_t hintsShown_ = 0;
    bool isStarting_ = false;
};

} // namespace lab
