#include "gui/export/step_markdown.h"

#include "models/lesson/markdown_text.h"

#include <QByteArray>
#include <QDir>
#include <QFileInfo>
#include <QImageReader>
#include <QTextFormat>

namespace lab {

void parseStepMarkdown(QTextDocument& document, const QString& markdown) {
    document.setMarkdown(markdown, QTextDocument::MarkdownNoHTML);
}

std::vector<QTextFragment> fragmentsOf(const QTextBlock& block) {
    std::vector<QTextFragment> fragments;
    for (QTextBlock::iterator part = block.begin(); !part.atEnd(); ++part) {
        fragments.push_back(part.fragment());
    }
    return fragments;
}

QImage pictureIn(const QString& folder, const QString& name) {
    // The canonical path shows where ".." and links really lead.
    const QString path = QFileInfo(QDir(folder), withSignsRestored(name)).canonicalFilePath();
    if (folder.isEmpty() || !path.startsWith(QDir(folder).canonicalPath() + '/') ||
        !QFileInfo(path).isFile()) {
        return {};
    }
    // Other formats, such as SVG, may refer to further files.
    const QByteArray format = QImageReader::imageFormat(path);
    return format == "png" || format == "jpeg" ? QImage(path, format.constData()) : QImage();
}

QStringList missingPictures(const QString& markdown, const QString& folder) {
    QTextDocument document;
    parseStepMarkdown(document, markdown);
    QStringList names;
    for (const QTextFormat& format : document.allFormats()) {
        if (format.isImageFormat() && pictureIn(folder, format.toImageFormat().name()).isNull()) {
            names << withSignsRestored(format.toImageFormat().name());
        }
    }
    return names;
}

} // namespace lab
