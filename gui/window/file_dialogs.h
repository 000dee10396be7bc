#pragma once

#include <QString>

class QWidget;

namespace lab {

/// Asks where to save, offering a file name made from the user's own words. Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& words, const QString& suffix, const QString& filter);
QString askWhatToOpen(QWidget* parent, const QString& filter);

/// The words without anything that a file system would read as a folder, or refuse.
QString safeFileName(const QString& words);

} // namespace lab
