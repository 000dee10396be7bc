#pragma once

#include "broker/sim/scenario/action.h"

#include <QLineEdit>

namespace lab {

/// The line that is being typed into a terminal, with the keys of a shell.
class CommandInput : public QLineEdit {
    Q_OBJECT

public:
    /// `history` gives the earlier commands, oldest first.
    explicit CommandInput(std::function<QStringList()> history);

signals:
    /// A paste may have several lines.
    void entered(const QString& text);
    void controlKeyPressed(lab::ControlKey::Verb verb);
    void completionRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void enter(const QString& text);
    void pasteLines();
    void recall(qsizetype steps);

    std::function<QStringList()> history_;
    /// How many commands back the line comes from, or 0 for a new one.
    qsizetype recalled_ = 0;
    QString draft_;
};

} // namespace lab
