#include "gui/lesson/step_dialog.h"

#include "gui/theme/widgets.h"
#include "models/text/words.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace lab {

StepDialog::StepDialog(const LessonDraft* draft, QWidget* parent)
    : QDialog(parent), lesson_(makeComboBox(tr("Lesson"))), title_(new QLineEdit), text_(new QPlainTextEdit) {
    setWindowTitle(tr("Make a step of this moment"));
    if (draft != nullptr) {
        lesson_->addItem(filled(tr("Step %1 of “%2”"), draft->size() + 1, draft->title()));
    }
    lesson_->addItem(tr("The first step of a new lesson"));
    title_->setAccessibleName(tr("Title"));
    title_->setPlaceholderText(tr("The lesson's title"));
    text_->setAccessibleName(tr("The step's text"));
    text_->setPlaceholderText(tr("What should the class see here?"));
    text_->setProperty("role", "input");
    text_->setTabChangesFocus(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    for (QWidget* widget : std::initializer_list<QWidget*>{
             lesson_, title_, text_,
             makeParagraph(tr("The step has this moment and this view. A text of several lines is Markdown, "
                              "and {lag(test)} is replaced by that fact of the run."),
                           "help"),
             buttons}) {
        column->addWidget(widget);
    }

    const auto refresh = [this, buttons] {
        title_->setVisible(startsLesson());
        buttons->button(QDialogButtonBox::Save)
            ->setEnabled(!text().isEmpty() && (!startsLesson() || !title().isEmpty()));
    };
    refresh();
    connect(lesson_, &QComboBox::currentIndexChanged, this, refresh);
    connect(title_, &QLineEdit::textChanged, this, refresh);
    connect(text_, &QPlainTextEdit::textChanged, this, refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    lesson_->setVisible(draft != nullptr);
    (draft != nullptr ? static_cast<QWidget*>(text_) : title_)->setFocus();
    resizeWithinScreen(*this, {620, 380});
}

bool StepDialog::startsLesson() const {
    return lesson_->currentIndex() + 1 == lesson_->count();
}

QString StepDialog::title() const {
    return title_->text().simplified();
}

QString StepDialog::text() const {
    return text_->toPlainText().trimmed();
}

} // namespace lab
