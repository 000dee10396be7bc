#pragma once

#include "gui/chart/export_page.h"

#include <QByteArray>
#include <QImage>

// Each renders into memory, because Qt's SVG and PDF writers report success even on a full disk.

namespace lab {

QByteArray toSvg(const ExportPage& page);
QByteArray toPdf(const ExportPage& page);
QByteArray toPng(const ExportPage& page);
/// Renders at twice the page's size, so that the image is sharp on a slide, or smaller for a very tall page.
QImage toImage(const ExportPage& page);

} // namespace lab
