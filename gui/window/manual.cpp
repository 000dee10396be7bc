#include "gui/window/manual.h"

#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "models/io/files.h"
#include "models/text/language.h"
#include "models/text/words.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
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

/// Qt's Markdown gives a heading no anchor. This one is spelled as on GitHub, for which the links are
/// written.
void addAnchor(const QTextBlock& heading) {
    static const QRegularExpression kPunctuation(R"([^\w -])",
                                                 QRegularExpression::UseUnicodePropertiesOption);
    QTextCharFormat format;
    format.setAnchor(true);
    format.setAnchorNames({heading.text().toLower().remove(kPunctuation).replace(' ', '-')});
    QTextCursor cursor(heading);
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(format);
}

/// Adds margins and table borders. Qt lays Markdown out with no spacing, and no style sheet applies to it.
void typeset(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        markLinksAndCode(block);
        if (block.blockFormat().headingLevel() > 0) {
            addAnchor(block);
        }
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

/// The page in the language in use, if it has been translated.
QUrl pageNamed(const QString& name) {
    const QString translated = filled(":/docs/%1.zh_CN.md", name);
    const bool isTranslated = Languages::current() == Language::Chinese && QFile::exists(translated);
    return "qrc" + (isTranslated ? translated : filled(":/docs/%1.md", name));
}

QMenu* makeMenuOfPages(QTextBrowser* browser) {
    auto* menu = new QMenu(browser);
    for (const QFileInfo& file : QDir(":/docs").entryInfoList({"*.md"})) {
        if (file.completeSuffix() == "md") {
            const QUrl page = pageNamed(file.baseName());
            const QString text = Files::readText(":" + page.path(), std::numeric_limits<int>::max());
            menu->addAction(text.section('\n', 0, 0).remove("# "), browser,
                            [=] { browser->setSource(page); });
        }
    }
    return menu;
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
    QObject::connect(page, &QTextBrowser::sourceChanged, page, [page](const QUrl& source) {
        typeset(*page->document());
        page->scrollToAnchor(source.fragment());
    });
    page->setSource(pageNamed("window"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* back =
        buttons->addButton(QCoreApplication::translate("Manual", "Back"), QDialogButtonBox::ResetRole);
    back->setEnabled(false);
    buttons->addButton(QCoreApplication::translate("Manual", "Pages"), QDialogButtonBox::ResetRole)
        ->setMenu(makeMenuOfPages(page));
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
