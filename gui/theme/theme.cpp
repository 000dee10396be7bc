#include "gui/theme/theme.h"

#include "models/io/files.h"
#include "models/scenario/limits.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QPalette>

#include <array>
#include <atomic>
#include <cmath>
#include <utility>

namespace lab::theme {

namespace {

std::atomic<Theme> themeInUse = Theme::Light;
std::atomic<bool> isLargeTypeInUse = false;
thread_local bool isLightForced = false;

constexpr QRgb kWhite = 0xffffff;
constexpr QRgb kBlack = 0x1f2330;
constexpr std::size_t kConsumerColors = 12;
constexpr std::size_t kBrokerColors = 6;
constexpr std::size_t kSeriesColors = 6;

QColor either(QRgb light, QRgb dark) {
    return QColor::fromRgb(current() == Theme::Light ? light : dark);
}

/// In the dark theme, lightens a colour that would be hard to see against the background.
QColor onEitherPaper(QRgb light) {
    constexpr int kDarkestGray = 100;
    QColor color = QColor::fromRgb(light);
    while (current() == Theme::Dark && qGray(color.rgb()) < kDarkestGray) {
        color = color.lighter(110);
    }
    return color;
}

QString styleSheet() {
    QString styleSheet = Files::readText(":/window.qss", limits::kFileBytes);
    if (isLargeType()) {
        styleSheet += Files::readText(":/large-type.qss", limits::kFileBytes);
    }
    for (const auto& [name, color] :
         {std::pair("@paper", paper()), std::pair("@backdrop", backdrop()), std::pair("@rule", rule()),
          std::pair("@faint", faint()), std::pair("@muted", muted()), std::pair("@ink", ink()),
          std::pair("@troubleTint", troubleTint()), std::pair("@troubleHatch", troubleHatch()),
          std::pair("@trouble", trouble()), std::pair("@live", live()), std::pair("@stale", troubleTint()),
          std::pair("@consoleInk", consoleInk()), std::pair("@consoleMuted", consoleMuted()),
          std::pair("@console", console())}) {
        styleSheet.replace(name, color.name());
    }
    return styleSheet;
}

QPalette palette() {
    QPalette palette(paper(), paper());
    palette.setColor(QPalette::WindowText, ink());
    palette.setColor(QPalette::Text, ink());
    palette.setColor(QPalette::ButtonText, ink());
    palette.setColor(QPalette::Base, paper());
    palette.setColor(QPalette::Link, ink());
    palette.setColor(QPalette::PlaceholderText, faint());
    palette.setColor(QPalette::Highlight, rule());
    palette.setColor(QPalette::HighlightedText, ink());
    return palette;
}

} // namespace

Theme current() {
    return isLightForced ? Theme::Light : themeInUse.load();
}

void use(Theme theme) {
    themeInUse = theme;
}

ForceLightTheme::ForceLightTheme() : wasLightForced_(std::exchange(isLightForced, true)) {}

ForceLightTheme::~ForceLightTheme() {
    isLightForced = wasLightForced_;
}

void useLargeType(bool isLarge) {
    isLargeTypeInUse = isLarge;
}

bool isLargeType() {
    return isLargeTypeInUse;
}

qreal enlargement() {
    return isLargeType() ? 1.3 : 1;
}

int smallestInDiagrams() {
    return isLargeType() ? static_cast<int>(std::ceil(kLargeType / enlargement())) : 0;
}

QColor paper() {
    return either(kWhite, 0x1b1f29);
}

QColor backdrop() {
    return either(0xf3f4f7, 0x282d3a);
}

QColor rule() {
    return either(0xdde1e8, 0x3d4454);
}

QColor faint() {
    return either(0xa3abba, 0x737d90);
}

QColor muted() {
    return either(0x5d677b, 0xadb6c7);
}

QColor ink() {
    return either(kBlack, 0xeef1f6);
}

QColor trouble() {
    return either(0xc8321e, 0xff8573);
}

QColor troubleHatch() {
    return either(0xe28476, 0xb5574a);
}

QColor troubleTint() {
    return either(0xfdece9, 0x43252a);
}

QColor rebalancing() {
    return either(0xcfc6f3, 0x54489a);
}

QColor live() {
    return either(0xe2f4ea, 0x1e4032);
}

QColor openTransaction() {
    return either(0xb86e00, 0xffb84d);
}

QColor committedTransaction() {
    return either(0x1c7f47, 0x5fd08f);
}

QColor highlight() {
    return either(0xd6189b, 0xffd83d);
}

QColor console() {
    return either(kBlack, 0x10131a);
}

QColor consoleInk() {
    return QColor::fromRgb(0xeef1f6);
}

QColor consoleMuted() {
    return QColor::fromRgb(0x9aa4b8);
}

QColor consoleHint() {
    return {0xf2, 0xcc, 0x78};
}

QColor consoleTrouble() {
    return QColor::fromRgb(0xff8573);
}

QColor cpuCopy() {
    return either(0xb46200, 0xf0a040);
}

QColor dmaCopy() {
    return either(0x3b8490, 0x66bccb);
}

QColor consumerColor(std::size_t index) {
    // Okabe and Ito's palette without its red, which would read as trouble; then darker and lighter
    // relatives.
    constexpr std::array<QRgb, kConsumerColors> kColors{0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7,
                                                        0x56b4e9, 0x332288, 0x8a5a00, 0xf0e442,
                                                        0x8fd9b6, 0x882255, 0x5b6b7f, 0x999933};
    return onEitherPaper(kColors[index % kColors.size()]);
}

QColor brokerColor(BrokerId broker) {
    constexpr std::array<QRgb, kBrokerColors> kColors{0x3f4f70, 0x8663b4, 0x9a6f45,
                                                      0x3b8490, 0x6f8038, 0xa45f7c};
    return onEitherPaper(kColors[indexOf(broker) % kColors.size()]);
}

QColor seriesColor(std::size_t index) {
    constexpr std::array<QRgb, kSeriesColors> kColors{0x5873ad, 0xa9bde3, 0x2b3c66,
                                                      0x7fb0b8, 0x8d7bb5, 0xc9b8a0};
    return onEitherPaper(kColors[index % kColors.size()]);
}

QList<QColor> allColors() {
    QList colors{paper(),
                 backdrop(),
                 rule(),
                 faint(),
                 muted(),
                 ink(),
                 trouble(),
                 troubleHatch(),
                 troubleTint(),
                 rebalancing(),
                 live(),
                 highlight(),
                 openTransaction(),
                 committedTransaction(),
                 cpuCopy(),
                 dmaCopy(),
                 kManyConsumersColor,
                 QColor::fromRgb(kWhite),
                 QColor::fromRgb(kBlack)};
    for (std::size_t index = 0; index < kConsumerColors; ++index) {
        colors << consumerColor(index);
    }
    for (std::size_t index = 0; index < kBrokerColors; ++index) {
        colors << brokerColor(idAt<BrokerId>(index));
    }
    for (std::size_t index = 0; index < kSeriesColors; ++index) {
        colors << seriesColor(index);
    }
    return colors;
}

QColor paled(QColor color, qreal share) {
    const auto channel = [share](int from, int to) {
        return qRound(from + ((to - from) * share));
    };
    const QColor ground = paper();
    return {channel(color.red(), ground.red()), channel(color.green(), ground.green()),
            channel(color.blue(), ground.blue())};
}

QColor textOn(QColor background) {
    constexpr int kLightEnough = 130;
    return QColor::fromRgb(qGray(background.rgb()) >= kLightEnough ? kBlack : kWhite);
}

void loadPackagedFonts() {
    for (const QFileInfo& file :
         QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
}

QFont terminalFont() {
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setFamilies({"DejaVu Sans Mono", fixed.family(), "Noto Sans CJK SC"});
    fixed.setPixelSize(isLargeType() ? kLargeType : 14);
    return fixed;
}

QFont font(int pixelSize, QFont::Weight weight) {
    QFont font;
    // Without the CJK font, Chinese text gets Japanese glyphs. It must come second, or the text of a PDF
    // loses its digits.
    font.setFamilies({"Inter", "Noto Sans CJK SC"});
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    // Hinted widths would differ between the screen, a scaled view and an export.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void applyToWidgets(Theme theme) {
    use(theme);
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette());
    QApplication::setWindowIcon(QIcon(":/icons/rebalance-lab.svg"));
    qApp->setStyleSheet(styleSheet());
    // This comes last, as a new style brings back the system's fonts for menus and lists.
    QApplication::setFont(font(isLargeType() ? kLargeType : 14));
}

} // namespace lab::theme
