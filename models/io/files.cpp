#include "models/io/files.h"

#include "models/io/errors.h"
#include "models/text/words.h"

#include <QFile>
#include <QSaveFile>
#include <QStringDecoder>

namespace lab {

QString Files::readText(const QString& path, qint64 maxBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError({.cause = filled(tr("cannot be read: %1"), file.errorString())}, path);
    }
    return readText(file, path, maxBytes);
}

QString Files::readStandardInput(qint64 maxBytes) {
    QFile file;
    if (!file.open(stdin, QIODevice::ReadOnly)) {
        throw InputError({.cause = filled(tr("cannot be read: %1"), file.errorString())},
                         tr("standard input"));
    }
    return readText(file, tr("standard input"), maxBytes);
}

QString Files::readText(QFile& file, const QString& path, qint64 maxBytes) {
    const QByteArray bytes = file.read(maxBytes + 1);
    if (bytes.size() > maxBytes) {
        throw InputError({.cause = filled(tr("the file is larger than the limit of %1 MiB"), maxBytes >> 20)},
                         path);
    }
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    const QString text = decode(bytes);
    if (decode.hasError()) {
        const qsizetype garbled = std::max<qsizetype>(text.indexOf(QChar::ReplacementCharacter), 0);
        const auto line = static_cast<int>(text.first(garbled).count('\n') + 1);
        throw InputError({line, tr("this is not UTF-8 text; save the file as UTF-8")}, path);
    }
    return text;
}

void Files::write(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        failToWrite(path, file.errorString());
    }
    // In Qt 6.4, commit() replaces the old file even if its own last flush fails, and a short write has no
    // error text.
    if (file.write(bytes) != bytes.size() || !file.flush()) {
        failToWrite(path, qt_error_string());
    }
    if (!file.commit()) {
        failToWrite(path, file.errorString());
    }
}

void Files::checkWritable(const QString& path) {
    // Without a commit(), QSaveFile removes its temporary file again.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        failToWrite(path, file.errorString());
    }
}

void Files::failToWrite(const QString& path, const QString& cause) {
    throw OutputError(filled(tr("%1: cannot be written: %2"), path, cause));
}

} // namespace lab
