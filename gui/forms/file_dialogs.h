#pragma once

#include <QStringList>

class QWidget;

namespace lab {

/// Asks where to save, offering a file name made from the user's own words. Empty if the user cancels.
/// A name that ends in none of the `known` suffixes gets `suffix`.
QString askWhereToSave(QWidget* parent, const QString& words, const QString& suffix, const QStringList& known,
                       const QString& filter);
QString askWhatToOpen(QWidget* parent, const QString& filter);
QStringList askForFiles(QWidget* parent, const QString& title);
QString askForFolder(QWidget* parent, const QString& title);

/// The words without anything that a file system would read as a folder, or refuse.
QString safeFileName(const QString& words);

} // namespace lab
