#pragma once

#include "models/shell/program/screen.h"

#include <QTextEdit>

namespace lab {

/// Shows a terminal's lines. It adds only the new ones, unless the run has been rewound or changed.
class ScreenView : public QTextEdit {
    Q_OBJECT

public:
    ScreenView();

    void display(const shell::Screen& screen);
    void scrollToEnd();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isContinuedBy(const shell::Screen& screen) const;
    void appendLine(QTextCursor& cursor, const shell::ScreenLine& line);

    shell::Screen shown_;
    bool isEmpty_ = true;
    /// Whether the view keeps to the last line, as it does until the user scrolls up.
    bool isFollowing_ = true;
};

} // namespace lab
