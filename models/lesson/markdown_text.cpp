#include "models/lesson/markdown_text.h"

#include <QChar>

namespace lab {

namespace {

constexpr char16_t kFirstHiddenSign = 0xF700;
constexpr char16_t kAsciiSize = 128;

} // namespace

QString hiddenFromMarkdown(QString text, QStringView signs) {
    for (QChar& letter : text) {
        if (signs.contains(letter)) {
            letter = QChar(kFirstHiddenSign + letter.unicode());
        }
    }
    return text;
}

QString withSignsRestored(QString text) {
    for (QChar& letter : text) {
        if (letter.unicode() >= kFirstHiddenSign && letter.unicode() < kFirstHiddenSign + kAsciiSize) {
            letter = QChar(letter.unicode() - kFirstHiddenSign);
        }
    }
    return text;
}

} // namespace lab
