#include "gui/terminal/screen_view.h"

#include "gui/theme/theme.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace lab {

namespace {

QColor colorOfLine(shell::ScreenLine::Kind kind) {
    using enum shell::ScreenLine::Kind;
    switch (kind) {
    case Error:
        return theme::consoleTrouble();
    case Remark:
    case Log:
        return theme::consoleMuted();
    case Hint:
        return theme::consoleHint();
    case Typed:
    case Output:
        break;
    }
    return theme::consoleInk();
}

/// A record may hold any bytes, and a very long line would stall the window.
QString printableText(const QString& text) {
    static const QRegularExpression control(R"([\x00-\x08\x0a-\x1f\x7f\x{2028}\x{2029}])");
    constexpr qsizetype kLongestShown = 4000;
    QString shown = text.size() > kLongestShown ? text.left(kLongestShown) + "…" : text;
    return shown.replace(control, "·");
}

} // namespace

ScreenView::ScreenView() {
    constexpr int kTabColumns = 8;
    setProperty("role", "screen");
    setAccessibleName(tr("Terminal output"));
    setReadOnly(true);
    setFocusPolicy(Qt::NoFocus);
    setFont(theme::terminalFont());
    setTabStopDistance(kTabColumns * QFontMetricsF(font()).horizontalAdvance(' '));
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    document()->setMaximumBlockCount(shell::Screen::kScrollback);

    QScrollBar* bar = verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { isFollowing_ = bar->sliderPosition() >= bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this,
            [this, bar] { bar->setValue(isFollowing_ ? bar->maximum() : bar->value()); });
}

void ScreenView::display(const shell::Screen& screen) {
    std::int64_t next = std::max(shown_.end(), screen.firstShown());
    if (!isContinuedBy(screen)) {
        clear();
        isEmpty_ = true;
        isFollowing_ = true;
        next = screen.firstShown();
    }
    shown_ = screen;
    if (next == screen.end()) {
        return;
    }
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    for (; next < screen.end(); ++next) {
        appendLine(cursor, screen[next]);
    }
    cursor.endEditBlock();
}

void ScreenView::scrollToEnd() {
    isFollowing_ = true;
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    horizontalScrollBar()->setValue(0);
}

void ScreenView::resizeEvent(QResizeEvent* event) {
    QTextEdit::resizeEvent(event);
    if (isFollowing_) {
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    }
}

bool ScreenView::isContinuedBy(const shell::Screen& screen) const {
    const bool hasOnlyScrolled =
        screen.firstShown() == std::max(shown_.firstShown(), screen.end() - shell::Screen::kScrollback);
    if (screen.end() < shown_.end() || !hasOnlyScrolled) {
        return false;
    }
    for (std::int64_t number = screen.firstShown(); number < shown_.end(); ++number) {
        // Unchanged lines share their letters, so this seldom has to read them.
        if (!screen[number].text.isSharedWith(shown_[number].text) &&
            screen[number].text != shown_[number].text) {
            return false;
        }
    }
    return true;
}

void ScreenView::appendLine(QTextCursor& cursor, const shell::ScreenLine& line) {
    QTextBlockFormat block;
    // A table scrolls sideways, as wrapping would tear its columns apart.
    block.setNonBreakableLines(line.kind == shell::ScreenLine::Kind::Output &&
                               (line.text.contains('\t') || line.text.contains("  ")));
    QTextCharFormat letters;
    letters.setForeground(colorOfLine(line.kind));
    letters.setFontWeight(line.kind == shell::ScreenLine::Kind::Typed ? QFont::Bold : QFont::Normal);
    if (std::exchange(isEmpty_, false)) {
        cursor.setBlockFormat(block);
    } else {
        cursor.insertBlock(block);
    }
    cursor.insertText((line.kind == shell::ScreenLine::Kind::Hint ? "↳ " : "") + printableText(line.text),
                      letters);
}

} // namespace lab
