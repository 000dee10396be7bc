#pragma once

#include "broker/core/ids.h"

#include <QColor>
#include <QFont>
#include <QList>
#include <QStringList>

/// The colours and type of the window and of exported charts.
namespace lab::theme {

enum class Theme {
    Light,
    Dark,
};

/// The themes' names as --theme spells them, in the order of Theme.
inline QStringList names() {
    return {"light", "dark"};
}

Theme current();
/// Sets the theme for all that is drawn from now on.
void use(Theme theme);
/// Like use(), but also restyles the application's widgets.
void applyToWidgets(Theme theme);

/// While this object exists, the thread that made it draws in the light theme, as for printing.
class ForceLightTheme {
public:
    ForceLightTheme();
    ~ForceLightTheme();
    ForceLightTheme(const ForceLightTheme&) = delete;
    ForceLightTheme& operator=(const ForceLightTheme&) = delete;

private:
    bool wasLightForced_;
};

/// In large type, which is for a projector, no text in the window is smaller than this many pixels.
inline constexpr int kLargeType = 18;

/// It takes effect in the widgets that are made after the next applyToWidgets().
void useLargeType(bool isLarge);
bool isLargeType();
/// Large type comes about in two ways together: diagrams are enlarged by at least this factor, and their
/// smallest texts are raised to this size. In usual type both leave a diagram as it is.
qreal enlargement();
int smallestInDiagrams();
/// A widget's width or height, with room for large type while that is in use.
inline int enlarged(int pixels) {
    return qRound(pixels * enlargement());
}

QColor paper();
QColor backdrop();
QColor rule();
QColor faint();
QColor muted();
QColor ink();
/// Red and hatching are kept for trouble.
QColor trouble();
QColor troubleHatch();
QColor troubleTint();
QColor rebalancing();
/// The background of what concerns real clients and clusters, and of a right answer.
QColor live();
/// The colour of the frame around what a lesson points at.
QColor highlight();
/// The ground of a console, which is dark in both themes, and the text on it.
QColor console();
QColor consoleInk();
QColor consoleMuted();
QColor consoleTrouble();
/// The colour of the lab's own remarks in a terminal.
QColor consoleHint();
/// An aborted transaction has the colour of trouble.
QColor openTransaction();
QColor committedTransaction();
QColor cpuCopy();
QColor dmaCopy();
/// The one colour of consumers that are too many to have a colour each.
inline constexpr QColor kManyConsumersColor(0x6f, 0xa8, 0xd2);

/// A consumer has the same colour in every view. `index` comes from GroupView::colorOf().
QColor consumerColor(std::size_t index);
/// Duller than the consumers' colours, so that the two are not mixed up.
QColor brokerColor(BrokerId broker);
/// The colours of topics and producers in graphs. They have no colour of their own elsewhere.
QColor seriesColor(std::size_t index);
/// Every colour of the current theme, for the palette of a GIF.
QList<QColor> allColors();

/// Blends the colour into paper(): a `share` of 0 leaves it as it is, and 1 gives paper().
QColor paled(QColor color, qreal share);
/// Dark or white, whichever is easier to read on the background.
QColor textOn(QColor background);

QFont font(int pixelSize, QFont::Weight weight = QFont::Normal);
/// A fixed-width font for commands and code.
QFont terminalFont();
/// Adds the fonts in the folder "fonts" beside the program, where the package for Windows has them.
void loadPackagedFonts();

} // namespace lab::theme
