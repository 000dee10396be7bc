#include "gui/forms/paste_dialog.h"

#include "gui/forms/progress_dialog.h"
#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "models/evidence/paste/paste_reader.h"
#include "models/scenario/field.h"
#include "models/scenario/limits.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>

namespace lab {

std::shared_ptr<const Import> PasteDialog::import(const QString& text, QWidget* parent) {
    PasteDialog dialog(parent);
    if (!text.trimmed().isEmpty()) {
        dialog.read(text);
    }
    if (!dialog.import_) {
        dialog.exec();
    }
    return dialog.import_;
}

void PasteDialog::accept() {
    read(text_->toPlainText());
    if (import_) {
        QDialog::accept();
    }
}

PasteDialog::PasteDialog(QWidget* parent)
    : QDialog(parent),
      text_(new QPlainTextEdit),
      topic_(new QLineEdit),
      problem_(makeParagraph({}, "trouble")) {
    setWindowTitle(tr("Paste a real group"));
    text_->setProperty("role", "input");
    text_->setAccessibleName(tr("Pasted text"));
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setTabChangesFocus(true);
    topic_->setAccessibleName(tr("Topic"));
    topic_->setPlaceholderText(tr("only if the text names none"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &PasteDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &PasteDialog::reject);

    auto* topicRow = new QFormLayout;
    topicRow->addRow(tr("The group's topic"), topic_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->addWidget(makeParagraph(
        tr("Paste what kafka-consumer-groups --describe, kafka-topics --describe, rpk or kcat -L has "
           "printed. Prompts and several outputs at once are fine."),
        "muted"));
    column->addWidget(text_, 1);
    column->addLayout(topicRow);
    column->addWidget(problem_);
    column->addWidget(buttons);
    resizeWithinScreen(*this, {1100, 560});
}

void PasteDialog::read(const QString& text) {
    // The result is shared, because the work may outlive a cancelled dialog.
    const auto result = std::make_shared<std::variant<Diagnostic, std::shared_ptr<const Import>>>();
    const auto work = [result, text, topic = topic_->text().trimmed()](const Progress& progress) {
        try {
            Paste paste = PasteReader::read(
                text, topic.isEmpty()
                          ? std::nullopt
                          : std::optional(Field(tr("the topic"), YamlNode::typed(topic)).topicName()));
            progress(0.5);
            *result = std::make_shared<const Import>(std::move(paste));
        } catch (const InputError& error) {
            *result = error.diagnostic();
        }
    };
    const std::optional<QString> failure =
        runWithProgress(isVisible() ? this : parentWidget(), tr("Reading the text…"), work);
    if (!failure || !failure->isEmpty()) {
        showCause(text, {.cause = failure.value_or(tr("Cancelled."))});
    } else if (const auto* problem = std::get_if<Diagnostic>(result.get())) {
        showCause(text, *problem);
    } else {
        import_ = std::get<std::shared_ptr<const Import>>(*result);
    }
}

void PasteDialog::showCause(const QString& text, const Diagnostic& problem) {
    if (text_->document()->isEmpty() && text.size() <= limits::kPasteBytes) {
        text_->setPlainText(text);
    }
    problem_->setText(problem.describe({}).remove(" (--topic)"));
    QTextEdit::ExtraSelection line{
        .cursor = QTextCursor(text_->document()->findBlockByNumber(std::max(problem.line - 1, 0)))};
    line.format.setBackground(problem.line > 0 ? theme::troubleTint() : theme::paper());
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    text_->setExtraSelections({line});
    text_->setTextCursor(line.cursor);
}

} // namespace lab
