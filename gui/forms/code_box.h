#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace lab {

/// Shows commands or a program, with a button that copies them.
class CodeBox : public QWidget {
    Q_OBJECT

public:
    explicit CodeBox(const QString& code = {});

    /// For an empty text, it says that there is no such command.
    void setCode(const QString& code);
    /// Makes it as high as that many lines.
    void setLines(int lines);

private:
    QPlainTextEdit* text_;
};

} // namespace lab
