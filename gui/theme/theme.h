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

/// As --theme spells them, in the order of Theme.
inline QStringList names() {
    return {"light", "dark"};
}

Theme current();
/// For all that is drawn from now on.
void use(Theme theme);
/// The same, and it restyles the application's widgets.
void applyToWidgets(Theme theme);

/// While it lives, its thread draws in the light theme.
class OnPaper {
public:
    OnPaper();
    ~OnPaper();
    OnPaper(const OnPaper&) = delete;
    OnPaper& operator=(const OnPaper&) = delete;

private:
    bool wasOnPaper_;
};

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
/// Behind what concerns real clients and clusters, and behind a right answer.
QColor live();
/// Around what a lesson points at.
QColor highlight();
QColor cpuCopy();
QColor dmaCopy();
/// For consumers that are too many to have a colour each.
inline constexpr QColor kCrowd(0x6f, 0xa8, 0xd2);

/// The same for a consumer everywhere, by its position in its group.
QColor consumerColor(std::size_t index);
/// Duller than the consumers' colours, so that the two are not mixed up.
QColor brokerColor(BrokerId broker);
/// For topics and producers, which have no colour of their own elsewhere.
QColor seriesColor(std::size_t index);
/// All of the above.
QList<QColor> allColors();

/// The colour, that far on the way to the paper's.
QColor paled(QColor color, qreal share);
/// Dark or white, whichever is easier to read on the background.
QColor textOn(QColor background);

QFont font(int pixelSize, QFont::Weight weight = QFont::Normal);

} // namespace lab::theme
