#pragma once

#include <QImage>
#include <QString>
#include <QStringList>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextFragment>

#include <vector>

namespace lab {

/// Reads a step's Markdown into the document, which must never be laid out, as that would load any picture.
void parseStepMarkdown(QTextDocument& document, const QString& markdown);
/// The parts of the block that each have one format.
std::vector<QTextFragment> fragmentsOf(const QTextBlock& block);
/// Null unless the name is that of a PNG or JPEG picture in the folder, or below it.
QImage pictureIn(const QString& folder, const QString& name);
/// The names of the pictures in the Markdown for which pictureIn() has nothing.
QStringList missingPictures(const QString& markdown, const QString& folder);

} // namespace lab
