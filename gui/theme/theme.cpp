#include "gui/theme/theme.h"

#include "models/io/files.h"
#include "models/scenario/limits.h"

#include <QApplication>
#include <QIcon>
#include <QPalette>

#include <array>

namespace lab::theme {

namespace {

QString styleSheet() {
    QString sheet = Files::readText(":/window.qss", limits::kFileBytes);
    for (const auto& [name, color] :
         {std::pair("@paper", kPaper), std::pair("@desk", kDesk), std::pair("@rule", kRule),
          std::pair("@faint", kFaint), std::pair("@muted", kMuted), std::pair("@ink", kInk),
          std::pair("@trouble", kTrouble), std::pair("@live", kLive)}) {
        sheet.replace(name, color.name());
    }
    return sheet;
}

QPalette palette() {
    QPalette palette(kPaper, kPaper);
    palette.setColor(QPalette::WindowText, kInk);
    palette.setColor(QPalette::Text, kInk);
    palette.setColor(QPalette::ButtonText, kInk);
    palette.setColor(QPalette::PlaceholderText, kFaint);
    palette.setColor(QPalette::Highlight, kRule);
    palette.setColor(QPalette::HighlightedText, kInk);
    return palette;
}

} // namespace

QColor consumerColor(std::size_t index) {
    // Okabe and Ito's palette without its red, which would read as trouble; then darker and lighter
    // relatives.
    constexpr std::array<QRgb, 12> kColors{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xf0e442,
                                           0x332288, 0x8a5a00, 0x8fd9b6, 0x882255, 0x5b6b7f, 0x999933};
    return QColor::fromRgb(kColors[index % kColors.size()]);
}

QColor brokerColor(BrokerId broker) {
    constexpr std::array<QRgb, 6> kColors{0x3f4f70, 0x8663b4, 0x9a6f45, 0x3b8490, 0x6f8038, 0xa45f7c};
    return QColor::fromRgb(kColors[indexOf(broker) % kColors.size()]);
}

QColor seriesColor(std::size_t index) {
    constexpr std::array<QRgb, 6> kColors{0x5873ad, 0xa9bde3, 0x2b3c66, 0x7fb0b8, 0x8d7bb5, 0xc9b8a0};
    return QColor::fromRgb(kColors[index % kColors.size()]);
}

QColor paled(QColor color, qreal share) {
    const auto channel = [share](int value) {
        return qRound(value + ((255 - value) * share));
    };
    return {channel(color.red()), channel(color.green()), channel(color.blue())};
}

QColor textOn(QColor background) {
    constexpr int kLightEnough = 130;
    return qGray(background.rgb()) >= kLightEnough ? kInk : kPaper;
}

QFont font(int pixelSize, QFont::Weight weight) {
    QFont font;
    // In this order: without the second, Chinese gets Japanese forms; with it first, a PDF's text loses
    // digits.
    font.setFamilies({"Inter", "Noto Sans CJK SC"});
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    // Hinted widths would differ between the screen, a scaled view and an export.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void applyTo(QApplication& application) {
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette());
    QApplication::setFont(font(14));
    QApplication::setWindowIcon(QIcon(":/icons/rebalance-lab.svg"));
    application.setStyleSheet(styleSheet());
}

} // namespace lab::theme
