#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QString>

class QFile;

namespace lab {

class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)

public:
    /// Reads UTF-8, unless a byte order mark names another encoding. Throws InputError.
    static QString readText(const QString& path, qint64 maxBytes);
    static QString readStandardInput(qint64 maxBytes);

    /// Replaces the file with all of `bytes`, or leaves it as it was and throws OutputError.
    static void write(const QString& path, const QByteArray& bytes);
    /// Throws the OutputError that write() would if the file cannot even be opened, as in a missing folder.
    /// It changes nothing.
    static void checkWritable(const QString& path);

private:
    static QString readText(QFile& file, const QString& path, qint64 maxBytes);
    [[noreturn]] static void failToWrite(const QString& path, const QString& cause);
};

} // namespace lab
