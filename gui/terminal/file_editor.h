#pragma once

#include <QDialog>

class QPlainTextEdit;

namespace lab {

/// Edits one of the terminal's files. It deletes itself when it closes.
class FileEditor : public QDialog {
    Q_OBJECT

public:
    FileEditor(const QString& name, const QString& text, QWidget* parent);

    QString text() const;

private:
    QPlainTextEdit* text_;
};

} // namespace lab
