#include "models/text/reading_time.h"

#include <QRegularExpression>

namespace lab {

Duration readingTimeOf(const QString& text) {
    // About 240 English words or 400 Chinese characters a minute.
    constexpr Duration kForALetter{45};
    constexpr Duration kForAHanCharacter{150};
    Duration time{};
    for (const QChar character : text) {
        time += character.script() == QChar::Script_Han ? kForAHanCharacter : kForALetter;
    }
    return time;
}

bool readAlike(const QString& one, const QString& other) {
    static const QRegularExpression figures("[0-9][0-9.:]*");
    return QString(one).remove(figures) == QString(other).remove(figures);
}

} // namespace lab
