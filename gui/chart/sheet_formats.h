#pragma once

#include "gui/chart/sheet.h"

#include <QByteArray>
#include <QImage>

// Each renders into memory, because Qt's SVG and PDF writers report success even on a full disk.

namespace lab {

QByteArray toSvg(const Sheet& sheet);
QByteArray toPdf(const Sheet& sheet);
QByteArray toPng(const Sheet& sheet);
/// Twice the sheet's size, so that it is sharp on a slide; less for a very tall sheet.
QImage toImage(const Sheet& sheet);

} // namespace lab
