#pragma once

#include "models/evidence/incident/incident.h"
#include "models/evidence/paste/import.h"
#include "models/io/errors.h"
#include "models/run/progress.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace lab {

/// Reads pasted logs, settings or output of Kafka's tools. The dialog appears only if the text is empty or
/// has an error, and points at the line with the error.
class PasteDialog : public QDialog {
    Q_OBJECT

public:
    /// Both pointers are null if the user gives up.
    struct Result {
        /// Set for the output of tools alone.
        std::shared_ptr<const Import> import;
        /// Set for anything else, with what it was read from.
        SharedIncident incident;
        std::vector<IncidentInput> inputs;
    };

    /// The text is read together with `earlier`, if there is any.
    static Result ask(const QString& text, std::vector<IncidentInput> earlier, QWidget* parent);

    void accept() override;

private:
    PasteDialog(std::vector<IncidentInput> earlier, QWidget* parent);

    static Result interpret(const QString& text, const QString& topic, std::vector<IncidentInput> inputs,
                            const Progress& progress);
    bool hasResult() const { return result_.import || result_.incident; }

    void read(const QString& text);
    void showCause(const QString& text, const Diagnostic& problem);

    std::vector<IncidentInput> earlier_;
    Result result_;

    QPlainTextEdit* text_;
    QLineEdit* topic_;
    QLabel* problem_;
};

} // namespace lab
