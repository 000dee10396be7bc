#pragma once

#include <QWidget>

namespace lab {

class CodeBox;

/// Shows the command that would have done what the user's last click did.
class CommandBar : public QWidget {
    Q_OBJECT

public:
    CommandBar();

    /// An empty text means that no command would have.
    void showCommands(const QString& commands);

private:
    CodeBox* commands_;
};

} // namespace lab
