#pragma once

#include "models/evidence/paste/import.h"
#include "models/io/errors.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace lab {

/// Reads the pasted output of Kafka's tools. The dialog appears only if the text is empty or has an error,
/// and points at the line with the error.
class PasteDialog : public QDialog {
    Q_OBJECT

public:
    /// Null if the user gives up.
    static std::shared_ptr<const Import> import(const QString& text, QWidget* parent);

    void accept() override;

private:
    explicit PasteDialog(QWidget* parent);

    void read(const QString& text);
    void showCause(const QString& text, const Diagnostic& problem);

    std::shared_ptr<const Import> import_;

    QPlainTextEdit* text_;
    QLineEdit* topic_;
    QLabel* problem_;
};

} // namespace lab
