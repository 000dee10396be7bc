#include "gui/window/command_bar.h"

#include "gui/forms/code_box.h"
#include "gui/theme/widgets.h"

#include <QHBoxLayout>
#include <QLabel>

namespace lab {

CommandBar::CommandBar()
    : commands_(new CodeBox(CodeBox::Contents::Commands,
                            "# " + tr("Use a button or a form, and its command appears here."))) {
    setProperty("role", "bar");
    setAttribute(Qt::WA_StyledBackground);
    commands_->setLines(2);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 14, 6);
    row->addWidget(makeLabel(tr("As a command"), "muted"));
    row->addWidget(commands_, 1);
}

void CommandBar::showCommands(const QString& commands) {
    commands_->setCode(commands);
}

} // namespace lab
