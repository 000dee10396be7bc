#pragma once

#include "models/session/challenge_player.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QString>
#include <QVBoxLayout>
#include <QWidget>

#include <map>

namespace lab {

/// Shows the open challenge: its task, a field for each value that may be changed, its goals and its hints.
class ChallengePanel : public QWidget {
    Q_OBJECT

public:
    explicit ChallengePanel(ChallengePlayer& player);

signals:
    void tryRequested(const lab::Solution& solution);

private:
    void refresh();
    void makeFields();
    void showGoals();
    void requestTry();

    ChallengePlayer& player_;
    /// The challenge that the fields were made for.
    SharedChallenge shown_;
    QLabel* title_;
    QLabel* task_;
    QFormLayout* form_;
    std::map<QString, QComboBox*> fields_;
    QVBoxLayout* goals_;
    QLabel* hints_;
    QLabel* verdict_;
    QPushButton* hint_;
};

} // namespace lab
