#include "gui/terminal/file_editor.h"

#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace lab {

FileEditor::FileEditor(const QString& name, const QString& text, QWidget* parent)
    : QDialog(parent), text_(new QPlainTextEdit(text)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(name);
    text_->setProperty("role", "input");
    text_->setFont(theme::terminalFont());
    text_->setAccessibleName(name);
    text_->setTabChangesFocus(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setShortcut(QKeySequence::Save);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeParagraph(
        tr("This file exists only in the lab's terminals, and is saved with the scenario."), "muted"));
    layout->addWidget(text_, 1);
    layout->addWidget(buttons);
    resizeWithinScreen(*this, {theme::enlarged(720), theme::enlarged(360)});
}

QString FileEditor::text() const {
    return text_->toPlainText();
}

} // namespace lab
