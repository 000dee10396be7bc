#pragma once

#include <QPainter>
#include <QStringList>

#include <functional>

class QWidget;

namespace lab::test {

/// Finds the texts that cannot be read, by painting onto a device that only notes where each text goes. It
/// returns a line for each that is shortened, reaches beyond its widget, lies under another text or a shape,
/// or is smaller than `leastPixels`.
QStringList illegibleTextsIn(QWidget& window, int leastPixels = 0);

/// The same for a picture of that size.
QStringList illegibleTextsIn(QSize size, const std::function<void(QPainter& painter)>& paint);

/// All the texts that a widget and its children paint.
QStringList textsIn(QWidget& widget);

} // namespace lab::test
