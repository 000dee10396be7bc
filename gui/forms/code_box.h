#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace lab {

/// Shows commands or a program, with a button that copies them.
class CodeBox : public QWidget {
    Q_OBJECT

public:
    /// Commands are written for the lab's terminal. On Windows, a second button copies them for its prompt.
    enum class Contents {
        Program,
        Commands
    };

    explicit CodeBox(Contents contents, const QString& code = {});

    /// For an empty text, it says that there is no such command.
    void setCode(const QString& code);
    /// Makes it as high as that many lines.
    void setLines(int lines);

private:
    void addCopyButton(const QString& label, QString (*rewrite)(const QString&));

    QPlainTextEdit* text_;
};

} // namespace lab
