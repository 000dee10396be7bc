#pragma once

#include <QString>

class QWidget;

namespace lab {

/// Opens the pages of docs/, which are in English, in a window of their own.
void showManual(QWidget* parent, const QString& title);

} // namespace lab
