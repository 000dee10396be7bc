#include "gui/forms/paste_dialog.h"

#include "gui/forms/progress_dialog.h"
#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "models/evidence/incident/incident_reader.h"
#include "models/evidence/paste/paste_reader.h"
#include "models/scenario/field.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>

namespace lab {

PasteDialog::Result PasteDialog::ask(const QString& text, std::vector<IncidentInput> earlier,
                                     QWidget* parent) {
    PasteDialog dialog(std::move(earlier), parent);
    if (!text.trimmed().isEmpty()) {
        dialog.read(text);
    }
    if (!dialog.hasResult()) {
        dialog.exec();
    }
    return dialog.result_;
}

void PasteDialog::accept() {
    read(text_->toPlainText());
    if (hasResult()) {
        QDialog::accept();
    }
}

PasteDialog::PasteDialog(std::vector<IncidentInput> earlier, QWidget* parent)
    : QDialog(parent),
      earlier_(std::move(earlier)),
      text_(new QPlainTextEdit),
      topic_(new QLineEdit),
      problem_(makeParagraph({}, "trouble")) {
    setWindowTitle(tr("Paste from real Kafka"));
    text_->setProperty("role", "input");
    text_->setAccessibleName(tr("Pasted text"));
    text_->setFont(theme::terminalFont());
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
    column->addWidget(
        makeParagraph(tr("Paste logs of consumers or brokers, a consumer's settings, or what "
                         "kafka-consumer-groups, kafka-share-groups or kafka-topics --describe, rpk or kcat "
                         "-L has printed. Nothing leaves this computer."),
                      "muted"));
    column->addWidget(text_, 1);
    column->addLayout(topicRow);
    column->addWidget(problem_);
    column->addWidget(buttons);
    resizeWithinScreen(*this, {1100, 560});
}

PasteDialog::Result PasteDialog::interpret(const QString& text, const QString& topic,
                                           std::vector<IncidentInput> inputs, const Progress& progress) {
    inputs.push_back(
        {inputs.empty() ? tr("pasted text") : filled(tr("pasted text %1"), inputs.size() + 1), text});
    IncidentReader reader(inputs, partOf(progress, 0, 0.5));
    if (inputs.size() > 1 || reader.hasLogsOrSettings()) {
        return {.incident = std::make_shared<const Incident>(reader.finish()), .inputs = std::move(inputs)};
    }
    Paste paste = PasteReader::read(
        text, topic.isEmpty() ? std::nullopt
                              : std::optional(Field(tr("the topic"), YamlNode::typed(topic)).topicName()));
    progress(0.75);
    return {.import = std::make_shared<const Import>(std::move(paste))};
}

void PasteDialog::read(const QString& text) {
    // The result is shared, because the work may outlive a cancelled dialog.
    const auto result = std::make_shared<std::variant<Diagnostic, Result>>();
    const auto work = [result, text, topic = topic_->text().trimmed(),
                       earlier = earlier_](const Progress& progress) {
        try {
            *result = interpret(text, topic, earlier, progress);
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
        result_ = std::get<Result>(*result);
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
