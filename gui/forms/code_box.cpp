#include "gui/forms/code_box.h"

#include "gui/theme/theme.h"
#include "models/io/system.h"
#include "models/shell/windows_prompt.h"

#include <QApplication>
#include <QClipboard>
#include <QHBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace lab {

CodeBox::CodeBox(Contents contents, const QString& code) : text_(new QPlainTextEdit(code)) {
    text_->setProperty("role", "code");
    text_->setAccessibleName(tr("Code"));
    text_->setFont(theme::terminalFont());
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);
    text_->setPlaceholderText(tr("None of Kafka's tools does this."));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(text_, 1);
    addCopyButton(tr("Copy"), [](const QString& text) { return text; });
    if (contents == Contents::Commands && kIsOnWindows) {
        addCopyButton(tr("Copy for Command Prompt"), shell::forCommandPrompt);
    }
}

void CodeBox::addCopyButton(const QString& label, QString (*rewrite)(const QString&)) {
    auto* copy = new QPushButton(label);
    copy->setAutoDefault(false);
    connect(copy, &QPushButton::clicked, this,
            [this, rewrite] { QApplication::clipboard()->setText(rewrite(text_->toPlainText())); });
    static_cast<QHBoxLayout*>(layout())->addWidget(copy, 0, Qt::AlignTop);
}

void CodeBox::setCode(const QString& code) {
    text_->setPlainText(code);
}

void CodeBox::setLines(int lines) {
    constexpr int kPadding = 22;
    text_->setFixedHeight((lines * QFontMetrics(theme::terminalFont()).lineSpacing()) + kPadding);
}

} // namespace lab
