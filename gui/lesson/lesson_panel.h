#pragma once

#include "models/session/lesson_player.h"

#include <QWidget>

#include <vector>

class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;
class QTextBrowser;

namespace lab {

class ChoiceButton;

/// Shows the open lesson's step: its text, the choices of a prediction, and the Back and Next buttons.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    explicit LessonPanel(LessonPlayer& player);

    /// The narration is shown while the run plays towards the next step.
    void setNarration(const QString& narration);

signals:
    void courseRequested();

private:
    QLayout* makeHead();
    QWidget* makeBody();
    void refresh();
    void showText();

    QString nextButtonText() const;
    void goOn();

    LessonPlayer& player_;
    QLabel* title_;
    QTextBrowser* text_;
    std::vector<ChoiceButton*> choices_;
    QScrollArea* body_;

    QPushButton* back_;
    QComboBox* steps_;
    QPushButton* next_;
    QString narration_;
};

} // namespace lab
