#include "gui/lesson/lesson_panel.h"

#include "gui/export/step_document.h"
#include "gui/lesson/choice_button.h"
#include "gui/theme/widgets.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBrowser>
#include <QtMath>

namespace lab {

LessonPanel::LessonPanel(LessonPlayer& player)
    : player_(player),
      title_(makeParagraph({}, "title")),
      text_(new QTextBrowser),
      body_(new QScrollArea),
      back_(new QPushButton(tr("Back"))),
      steps_(makeComboBox(tr("Step"))),
      next_(new QPushButton) {
    body_->setWidget(makeBody());
    body_->setWidgetResizable(true);
    body_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    body_->setFocusPolicy(Qt::NoFocus);
    back_->setAccessibleName(tr("Previous step"));
    back_->setToolTip(tr("Page Up"));
    next_->setToolTip(tr("Page Down"));
    next_->setProperty("role", "primary");
    auto* buttons = new QHBoxLayout;
    for (QWidget* control : std::initializer_list<QWidget*>{back_, steps_, next_}) {
        control->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(control, control == next_ ? 1 : 0);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 12, 10);
    column->setSpacing(8);
    column->addLayout(makeHead());
    column->addWidget(body_, 1);

    column->addLayout(buttons);

    connect(back_, &QPushButton::clicked, &player_, &LessonPlayer::previous);
    connect(next_, &QPushButton::clicked, this, &LessonPanel::goOn);
    connect(steps_, &QComboBox::activated, &player_, &LessonPlayer::jumpTo);
    connect(&player_, &LessonPlayer::changed, this, &LessonPanel::refresh);
    connect(&player_, &LessonPlayer::moved, this, [this] { body_->verticalScrollBar()->setValue(0); });
    refresh();
}

void LessonPanel::setNarration(const QString& narration) {
    if (std::exchange(narration_, narration) != narration &&
        player_.state() == LessonPlayer::State::Travelling) {
        showText();
    }
}

QLayout* LessonPanel::makeHead() {
    auto* close = new QPushButton("×");
    close->setProperty("role", "more");
    close->setAccessibleName(tr("Close the lesson"));
    close->setToolTip(tr("Close the lesson, and keep its run"));
    close->setFocusPolicy(Qt::TabFocus);
    close->setFixedSize(26, 24);
    connect(close, &QPushButton::clicked, &player_, &LessonPlayer::close);
    title_->setMinimumWidth(1);
    auto* head = new QHBoxLayout;
    head->addWidget(title_, 1);
    head->addWidget(close, 0, Qt::AlignTop);
    return head;
}

/// The text and the choices scroll together.
QWidget* LessonPanel::makeBody() {
    text_->setAccessibleName(tr("The step's text"));
    text_->setFrameShape(QFrame::NoFrame);
    text_->setFocusPolicy(Qt::NoFocus);
    text_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(text_->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](QSizeF size) { text_->setFixedHeight(qCeil(size.height())); });
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(5);
    column->addWidget(text_);
    for (std::size_t choice = 0; choice < limits::kChoices; ++choice) {
        column->addWidget(choices_.emplace_back(new ChoiceButton));
        connect(choices_.back(), &ChoiceButton::clicked, this, [this, choice] { player_.guess(choice); });
    }
    column->addStretch();
    return body;
}

void LessonPanel::refresh() {
    if (!player_.isOpen()) {
        return;
    }

    const std::size_t count = player_.playthrough()->size();
    QStringList steps;
    for (std::size_t step = 1; step <= count; ++step) {
        steps << filled("%1 / %2", step, count);
    }
    setItems(*steps_, steps);
    steps_->setCurrentIndex(static_cast<int>(player_.step()));
    title_->setText(player_.playthrough()->lesson()->title.current());

    back_->setEnabled(player_.step() > 0);
    next_->setText(nextButtonText());
    showText();
}

void LessonPanel::showText() {
    const StepText text =
        player_.state() == LessonPlayer::State::AtStep ? player_.text() : StepText{.say = narration_};
    StepDocument::write(*text_->document(), text, {.size = 18, .isInteractive = true});
    for (std::size_t choice = 0; choice < choices_.size(); ++choice) {
        choices_[choice]->setChoice(text.choices.value(static_cast<qsizetype>(choice)));
        choices_[choice]->setChecked(text.picked == choice);
    }
}

QString LessonPanel::nextButtonText() const {
    if (player_.state() != LessonPlayer::State::AtStep) {
        return tr("Skip ahead");
    }
    if (player_.isAtLastStep()) {
        return tr("To the course");
    }
    const StepText text = player_.text();
    if (!text.ask.isEmpty()) {
        return tr("Do it for me");
    }
    return text.choices.isEmpty() ? tr("Next") : tr("Find out");
}

void LessonPanel::goOn() {
    if (player_.state() == LessonPlayer::State::AtStep && player_.isAtLastStep()) {
        emit courseRequested();
    } else {
        player_.next();
    }
}

} // namespace lab
