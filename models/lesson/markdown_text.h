#pragma once

#include <QString>
#include <QStringView>

namespace lab {

// Kafka's names are full of what Markdown takes for markup, and a backslash does not escape it within code.
// So such signs pass through the parser as characters of Unicode's private use area.

/// The text with each of `signs`, which must be ASCII, hidden from Markdown.
QString hiddenFromMarkdown(QString text, QStringView signs = uR"(!#&()*+-.<=>[\]_`|~)");
/// Undoes that, in what the parser has made of the text.
QString withSignsRestored(QString text);

} // namespace lab
