#include "gui/terminal/command_input.h"

#include "gui/theme/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

namespace lab {

CommandInput::CommandInput(std::function<QStringList()> history) : history_(std::move(history)) {
    setProperty("role", "screen");
    setFont(theme::terminalFont());
}

bool CommandInput::event(QEvent* event) {
    const auto* key = dynamic_cast<const QKeyEvent*>(event);
    // On an empty line, Tab moves the focus, so that the keyboard can leave the terminal.
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Tab && !text().isEmpty()) {
        emit completionRequested();
        return true;
    }
    // Likewise, Undo then takes back the last command.
    if (event->type() == QEvent::ShortcutOverride && text().isEmpty() &&
        (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))) {
        return false;
    }
    return QLineEdit::event(event);
}

void CommandInput::keyPressEvent(QKeyEvent* event) {
    const QKeyCombination keys = event->keyCombination();
    if (keys.key() == Qt::Key_Return || keys.key() == Qt::Key_Enter) {
        enter(text());
    } else if (keys == (Qt::CTRL | Qt::Key_C) && !hasSelectedText()) {
        emit controlKeyPressed(ControlKey::Verb::Interrupt);
    } else if (keys == (Qt::CTRL | Qt::Key_D) && text().isEmpty()) {
        emit controlKeyPressed(ControlKey::Verb::EndOfInput);
    } else if (keys.key() == Qt::Key_Up || keys.key() == Qt::Key_Down) {
        recall(keys.key() == Qt::Key_Up ? 1 : -1);
    } else if (event->matches(QKeySequence::Paste) && QApplication::clipboard()->text().contains('\n')) {
        pasteLines();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void CommandInput::enter(const QString& text) {
    recalled_ = 0;
    setText({});
    emit entered(text);
}

/// As in a terminal, each line break of a paste is an Enter.
void CommandInput::pasteLines() {
    const QString all = text() + QApplication::clipboard()->text();
    enter(all.section('\n', 0, -2));
    setText(all.section('\n', -1));
}

void CommandInput::recall(qsizetype steps) {
    const QStringList lines = history_();
    draft_ = recalled_ == 0 ? text() : draft_;
    recalled_ = std::clamp<qsizetype>(recalled_ + steps, 0, lines.size());
    setText(recalled_ == 0 ? draft_ : lines[lines.size() - recalled_]);
}

} // namespace lab
