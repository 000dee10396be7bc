#include "gui/forms/code_box.h"

#include "gui/theme/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QHBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace lab {

CodeBox::CodeBox(const QString& code) : text_(new QPlainTextEdit(code)) {
    text_->setProperty("role", "code");
    text_->setAccessibleName(tr("Code"));
    text_->setFont(theme::terminalFont());
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);
    text_->setPlaceholderText(tr("None of Kafka's tools does this."));

    auto* copy = new QPushButton(tr("Copy"));
    copy->setAutoDefault(false);
    connect(copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(text_->toPlainText()); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(text_, 1);
    row->addWidget(copy, 0, Qt::AlignTop);
}

void CodeBox::setCode(const QString& code) {
    text_->setPlainText(code);
}

void CodeBox::setLines(int lines) {
    constexpr int kPadding = 22;
    text_->setFixedHeight((lines * QFontMetrics(theme::terminalFont()).lineSpacing()) + kPadding);
}

} // namespace lab
