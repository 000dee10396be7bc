#include "gui/theme/widgets.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollArea>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QTextDocument>
#include <QVBoxLayout>

namespace lab {

namespace {

/// QComboBox itself cuts a long item off in the middle of a letter.
class ElidingComboBox : public QComboBox {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect room =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        option.currentText = fontMetrics().elidedText(currentIndex() < 0 ? placeholderText() : currentText(),
                                                      Qt::ElideMiddle, room.width());
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

} // namespace

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    return label;
}

QComboBox* makeComboBox(const QString& accessibleName) {
    auto* box = new ElidingComboBox;
    box->setAccessibleName(accessibleName);
    box->setMaxVisibleItems(20);
    // A long name must not widen the window.
    box->setMinimumWidth(80);
    // The default delegate ignores the style sheet.
    box->setItemDelegate(new QStyledItemDelegate(box));
    return box;
}

bool setItems(QComboBox& box, const QStringList& items) {
    bool isSame = box.count() == items.size();
    for (int index = 0; isSame && index < box.count(); ++index) {
        isSame = box.itemText(index) == items[index];
    }
    if (!isSame) {
        const QSignalBlocker blocker(box);
        const QString current = box.currentText();
        box.clear();
        box.addItems(items);
        box.setCurrentText(current);
    }
    return !isSame;
}

void showChoice(QComboBox& box, const QString& item) {
    if (box.currentText() != item && !box.view()->isVisible()) {
        box.setCurrentText(item);
    }
}

QFrame* makePanel(QLayout* contents) {
    auto* panel = new QFrame;
    panel->setProperty("role", "panel");
    panel->setLayout(contents);
    return panel;
}

QWidget* scrollingColumn(const QList<QWidget*>& widgets) {
    auto* inside = new QWidget;
    auto* column = new QVBoxLayout(inside);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(8);
    for (QWidget* widget : widgets) {
        column->addWidget(widget);
    }
    column->addStretch();
    auto* area = new QScrollArea;
    area->setWidget(inside);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QString plainToolTip(const QString& text) {
    constexpr qsizetype kLongestUnwrapped = 160;
    if (text.isEmpty()) {
        return {};
    }
    return Qt::convertFromPlainText(text, text.size() > kLongestUnwrapped ? Qt::WhiteSpaceNormal
                                                                          : Qt::WhiteSpacePre);
}

QString plainMenuText(QString text) {
    return text.replace('&', "&&");
}

bool confirm(QWidget* parent, const QString& title, const QString& question) {
    QMessageBox box(QMessageBox::NoIcon, title, question, QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
}

void resizeWithinScreen(QWidget& window, QSize wanted) {
    constexpr QSize kFrame(4, 40);
    window.resize(wanted.boundedTo(window.screen()->availableSize() - kFrame));
}

QString withoutMnemonic(QString text) {
    // Chinese has the letter in brackets after the words.
    static const QRegularExpression mnemonic(R"(\(&\w\)|&)");
    return text.remove(mnemonic);
}

void showProblem(QWidget* parent, const QString& title, const QString& text) {
    QMessageBox box(QMessageBox::Warning, title, text, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void fitToItems(QComboBox& box, int least, int most) {
    constexpr int kFrameAndArrow = 44;
    QString longest;
    for (int index = 0; index < box.count(); ++index) {
        longest = std::max(longest, box.itemText(index), [](const QString& one, const QString& other) {
            return one.size() < other.size();
        });
    }
    box.setFixedWidth(std::clamp(box.fontMetrics().horizontalAdvance(longest) + kFrameAndArrow, least, most));
}

QString withUnitsJoined(QString text) {
    static const QRegularExpression unit(R"((?<=\d) (?=(ms|s|min|h|[KMG]?i?B|%|秒|毫秒|分钟)(?![a-z])))");
    return text.replace(unit, QChar(QChar::Nbsp));
}

QString breakable(QString text) {
    static const QRegularExpression longName(R"(([(（][a-z.]{12,}?\.(?=[a-z.]{8,}[)）])|[A-Z]_))");
    static const QRegularExpression javaPackage(R"(((?:[a-z]+\.){3})(?=[a-z.]*[A-Z]))");
    static const QRegularExpression javaClass(R"((\.)(?=[A-Z][A-Za-z]{11}))");
    return withUnitsJoined(std::move(text))
        .replace(longName, "\\1\u200B")
        .replace(javaPackage, "\\1\u200B")
        .replace(javaClass, "\\1\u200B")
        .replace(" /", " /\u2060");
}

} // namespace lab
