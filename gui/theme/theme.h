#pragma once

#include "broker/core/ids.h"

#include <QColor>
#include <QFont>

#include <cstddef>

class QApplication;

/// The colours and type of the window and of exported charts.
namespace lab::theme {

inline constexpr QColor kPaper(0xff, 0xff, 0xff);
inline constexpr QColor kDesk(0xf3, 0xf4, 0xf7);
inline constexpr QColor kRule(0xdd, 0xe1, 0xe8);
inline constexpr QColor kFaint(0xa3, 0xab, 0xba);
inline constexpr QColor kMuted(0x5d, 0x67, 0x7b);
inline constexpr QColor kInk(0x1f, 0x23, 0x30);
/// Red and hatching are kept for trouble.
inline constexpr QColor kTrouble(0xc8, 0x32, 0x1e);
inline constexpr QColor kTroubleHatch(0xe2, 0x84, 0x76);
inline constexpr QColor kTroubleTint(0xfd, 0xec, 0xe9);
inline constexpr QColor kRebalancing(0xcf, 0xc6, 0xf3);
/// Behind what concerns real clients and clusters.
inline constexpr QColor kLive(0xe2, 0xf4, 0xea);
/// For consumers that are too many to have a colour each.
inline constexpr QColor kCrowd(0x6f, 0xa8, 0xd2);

/// The same for a consumer everywhere, by its position in its group.
QColor consumerColor(std::size_t index);
/// Duller than the consumers' colours, so that the two are not mixed up.
QColor brokerColor(BrokerId broker);

/// For topics and producers, which have no colour of their own elsewhere.
QColor seriesColor(std::size_t index);

/// The colour, that far on the way to white.
QColor paled(QColor color, qreal share);

/// Ink or paper, whichever is easier to read on the background.
QColor textOn(QColor background);

QFont font(int pixelSize, QFont::Weight weight = QFont::Normal);

void applyTo(QApplication& application);

} // namespace lab::theme
