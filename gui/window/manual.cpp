#include "gui/window/manual.h"

#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "models/text/language.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace lab {

namespace {

void markLinksAndCode(const QTextBlock& block) {
    for (const QTextLayout::FormatRange& range : block.textFormats()) {
        QTextCharFormat format;
        format.setFontUnderline(range.format.isAnchor());
        if (range.format.fontFixedPitch() || block.blockFormat().hasProperty(QTextFormat::BlockCodeFence)) {
            format.setFontFamilies(theme::terminalFont().families());
        }
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + range.start);
        cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(format);
    }
}

/// Adds margins and table borders. Qt lays Markdown out with no spacing, and no style sheet applies to it.
void typeset(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        markLinksAndCode(block);
        QTextCursor cursor(block);
        if (cursor.currentTable() == nullptr) {
            QTextBlockFormat format = block.blockFormat();
            format.setTopMargin(format.headingLevel() > 1 ? 22 : 0);
            format.setBottomMargin(block.textList() != nullptr ? 4 : 10);
            cursor.setBlockFormat(format);
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(theme::rule());
            format.setCellPadding(6);
            format.setBottomMargin(12);
            table->setFormat(format);
        }
    }
}

} // namespace

void showManual(QWidget* parent, const QString& title) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* page = new QTextBrowser;
    page->setAccessibleName(title);
    page->document()->setDocumentMargin(16);
    page->setFrameShape(QFrame::NoFrame);
    QObject::connect(page, &QTextBrowser::sourceChanged, page, [page] { typeset(*page->document()); });
    page->setSource(QUrl(Languages::current() == Language::Chinese ? "qrc:/docs/window.zh_CN.md"
                                                                   : "qrc:/docs/window.md"));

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
