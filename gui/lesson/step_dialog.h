#pragma once

#include "models/lesson/lesson_draft.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QString>
#include <QWidget>

namespace lab {

/// Asks for the text of a new step, and for the title of its lesson.
class StepDialog : public QDialog {
    Q_OBJECT

public:
    /// `draft` is the lesson that the step may be added to, or null.
    StepDialog(const LessonDraft* draft, QWidget* parent);

    bool startsLesson() const;
    QString title() const;
    QString text() const;

private:
    QComboBox* lesson_;
    QLineEdit* title_;
    QPlainTextEdit* text_;
};

} // namespace lab
