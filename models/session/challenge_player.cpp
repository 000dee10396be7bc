#include "models/session/challenge_player.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace lab {

ChallengePlayer::ChallengePlayer(Session& session, QObject* parent) : QObject(parent), session_(session) {
    connect(&session, &Session::opened, this, [this] {
        if (!isStarting_) {
            close();
        }
    });
}

void ChallengePlayer::open(SharedChallenge challenge, Solution solution) {
    challenge_ = std::move(challenge);
    solution_ = std::move(solution);
    attempt_.reset();
    hintsShown_ = 0;
    start(challenge_->scenarioWith({}));
}

void ChallengePlayer::show(Attempt attempt) {
    solution_ = attempt.solution;
    attempt_ = std::move(attempt);
    start(attempt_->runToShow());
}

void ChallengePlayer::showNextHint() {
    hintsShown_ = std::min(hintsShown_ + 1, challenge_->hints.size());
    emit changed();
}

void ChallengePlayer::close() {
    challenge_.reset();
    attempt_.reset();
    emit changed();
}

void ChallengePlayer::start(Scenario scenario) {
    const QScopedValueRollback starting(isStarting_, true);
    session_.setPlaying(false);
    session_.open(std::move(scenario));
    session_.seek(kStart + session_.scenario().duration);
    emit moved();
    emit changed();
}

} // namespace lab
