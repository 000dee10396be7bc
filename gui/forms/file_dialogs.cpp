#include "gui/forms/file_dialogs.h"

#include "gui/theme/widgets.h"
#include "models/text/words.h"

#include <QDir>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace lab {

namespace {

constexpr const char* kFolderKey = "folder";

/// A program that Windows opens from its icon starts in its own folder, where no user's file belongs.
QString lastFolder() {
    const bool isInOwnFolder = QDir::current() == QDir(QCoreApplication::applicationDirPath());
    const QString first =
        isInOwnFolder ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) : QString();
    return QSettings().value(kFolderKey, first).toString();
}

QString choose(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().front();
    QSettings().setValue(kFolderKey, QFileInfo(path).absolutePath());
    return path;
}

} // namespace

QString askWhereToSave(QWidget* parent, const QString& words, const QString& suffix, const QStringList& known,
                       const QString& filter) {
    QFileDialog dialog(parent, {}, lastFolder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(safeFileName(words) + '.' + suffix);
    const QString path = choose(dialog);
    if (path.isEmpty() || known.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        return path;
    }
    // Qt takes the "1" of "lesson 3.1" for a suffix, so it has not asked about replacing the file whose name
    // has the real suffix.
    const QString completed = path + '.' + suffix;
    const QString question = QCoreApplication::translate("FileDialogs", "Replace %1?");
    return !QFileInfo::exists(completed) || confirm(parent, dialog.windowTitle(), filled(question, completed))
               ? completed
               : QString();
}

QString askWhatToOpen(QWidget* parent, const QString& filter) {
    QFileDialog dialog(parent, {}, lastFolder(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return choose(dialog);
}

QStringList askForFiles(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return choose(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString askForFolder(QWidget* parent, const QString& title) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    return choose(dialog);
}

QString safeFileName(const QString& words) {
    // Keeps the name within a file system's 255 bytes, even at four bytes to a character.
    constexpr qsizetype kLongest = 60;
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_]+)");
    const QString name = words.left(kLongest).replace(unsafe, " ").trimmed().replace(' ', '-').toLower();
    return name.isEmpty() ? "untitled" : name;
}

} // namespace lab
