#include "gui/terminal/terminal_pane.h"

#include "gui/terminal/command_input.h"
#include "gui/terminal/file_editor.h"
#include "gui/terminal/screen_view.h"
#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "models/features/terminal/terminal_input.h"
#include "models/text/words.h"

#include <QHBoxLayout>
#include <QLabel>

namespace lab {

TerminalPane::TerminalPane(std::int32_t number)
    : number_(number),
      screen_(new ScreenView),
      candidates_(makeParagraph({}, "screenNote")),
      prompt_(makeLabel({}, "screen")),
      input_(new CommandInput([this] { return snapshot_ ? typedHistory(*snapshot_) : QStringList(); })) {
    setProperty("role", "screen");
    setFocusProxy(input_);
    input_->setAccessibleName(filled(tr("Terminal %1"), number));
    input_->installEventFilter(this);
    screen_->viewport()->installEventFilter(this);
    screen_->setPlaceholderText(tr("Type Kafka's commands here. help lists them, and Tab completes them."));
    prompt_->setFont(theme::terminalFont());
    candidates_->setFont(theme::terminalFont());
    candidates_->hide();

    auto* line = new QHBoxLayout;
    line->setContentsMargins(4, 0, 0, 0);
    line->addWidget(prompt_);
    line->addWidget(input_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 4, 4);
    column->setSpacing(0);
    column->addWidget(screen_, 1);
    column->addWidget(candidates_);
    column->addLayout(line);

    connect(input_, &CommandInput::entered, this, &TerminalPane::enter);
    connect(input_, &CommandInput::controlKeyPressed, this, &TerminalPane::press);
    connect(input_, &CommandInput::completionRequested, this, &TerminalPane::complete);
    connect(input_, &QLineEdit::textChanged, candidates_, &QWidget::hide);
}

void TerminalPane::display(const SharedSnapshot& snapshot) {
    snapshot_ = snapshot;
    if (isVisible()) {
        refresh();
    }
}

void TerminalPane::showEvent(QShowEvent* /*event*/) {
    if (snapshot_) {
        refresh();
    }
}

bool TerminalPane::eventFilter(QObject* watched, QEvent* event) {
    if (watched == input_ && event->type() == QEvent::FocusIn) {
        emit focused();
    } else if (watched != input_ && event->type() == QEvent::MouseButtonRelease) {
        input_->setFocus();
    }
    return QFrame::eventFilter(watched, event);
}

void TerminalPane::refresh() {
    const shell::TerminalView& terminal = terminalIn(*snapshot_, number_);
    screen_->display(terminal.screen);
    prompt_->setText(terminal.prompt.value_or(QString()));
    QString advice;
    if (!terminal.command.isEmpty()) {
        const QString name =
            terminal.node ? toText(snapshot_->names->nodes[*terminal.node]) : terminal.command;
        advice = terminal.waitingLines > 0 ? filled(tr("What you typed waits until %1 ends"), name)
                                           : filled(tr("Ctrl+C ends %1"), name);
    }
    input_->setPlaceholderText(advice);
}

void TerminalPane::enter(const QString& text) {
    screen_->scrollToEnd();
    const std::optional<QString> file =
        snapshot_ && terminalIn(*snapshot_, number_).isAtPrompt ? fileToEditIn(text) : std::nullopt;
    if (file) {
        editFile(*file);
    } else {
        emit actionRequested(TypeText{text.toStdString(), number_});
    }
}

void TerminalPane::press(ControlKey::Verb verb) {
    // As in most terminals, Ctrl+C copies while something is selected.
    if (QTextCursor selection = screen_->textCursor();
        verb == ControlKey::Verb::Interrupt && selection.hasSelection()) {
        screen_->copy();
        selection.clearSelection();
        screen_->setTextCursor(selection);
        return;
    }
    input_->clear();
    if (snapshot_ && !terminalIn(*snapshot_, number_).isAtPrompt) {
        screen_->scrollToEnd();
        emit actionRequested(ControlKey{verb, number_});
    }
}

void TerminalPane::complete() {
    constexpr qsizetype kMostCandidates = 30;
    if (!snapshot_ || !terminalIn(*snapshot_, number_).isAtPrompt) {
        input_->insert("\t");
        return;
    }
    const QString rest = input_->text().mid(input_->cursorPosition());
    const shell::Completion completion =
        shell::complete(input_->text().chopped(rest.size()), completionSourceOf(*snapshot_, number_));
    input_->setText(completion.line + rest);
    input_->setCursorPosition(static_cast<int>(completion.line.size()));
    const bool isCut = completion.candidates.size() > kMostCandidates;
    candidates_->setText(completion.candidates.mid(0, kMostCandidates).join("  ") + (isCut ? "  …" : ""));
    candidates_->setVisible(completion.candidates.size() > 1);
}

/// Saving types the text as a here-document, so that it is part of the run.
void TerminalPane::editFile(const QString& name) {
    const QString path = shell::absolutePath(terminalIn(*snapshot_, number_).folder, name);
    auto* editor = new FileEditor(name, snapshot_->machine.files.read(path).value_or(QString()), this);
    connect(editor, &QDialog::accepted, this, [this, editor, name] {
        emit actionRequested(TypeText{commandToWrite(name, editor->text()).toStdString(), number_});
    });
    editor->open();
}

} // namespace lab
