#pragma once

#include "gui/chart/export_page.h"

#include <QByteArray>
#include <QImage>

// Each renders into memory, because Qt's SVG and PDF writers report success even on a full disk.

namespace lab {

QByteArray toSvg(const ExportPage& page);
QByteArray toPdf(const ExportPage& page);
QByteArray toPng(const ExportPage& page);
/// Twice the page's size, so that it is sharp on a slide; less for a very tall page.
QImage toImage(const ExportPage& page);

} // namespace lab
