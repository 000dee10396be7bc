#include "gui/window/manual.h"

#include "gui/theme/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace lab {

void showManual(QWidget* parent, const QString& title) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* page = new QTextBrowser;
    page->setAccessibleName(title);
    page->document()->setDocumentMargin(16);
    page->setSource(QUrl("qrc:/docs/window.md"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* back =
        buttons->addButton(QCoreApplication::translate("Manual", "Back"), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    QObject::connect(back, &QPushButton::clicked, page, &QTextBrowser::backward);
    QObject::connect(page, &QTextBrowser::backwardAvailable, back, &QPushButton::setEnabled);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto* column = new QVBoxLayout(dialog);
    column->addWidget(page);
    column->addWidget(buttons);
    resizeWithinScreen(*dialog, {900, 660});
    dialog->show();
}

} // namespace lab
