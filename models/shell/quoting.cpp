#include "models/shell/quoting.h"

#include <QRegularExpression>

namespace lab::shell {

bool isPlainWord(const QString& word) {
    static const QRegularExpression plain(R"(\A[\w.:=,@/-]+\z)");
    return word.contains(plain);
}

QString quotedWord(QString word) {
    return isPlainWord(word) ? word : '\'' + word.replace('\'', R"('\'')") + '\'';
}

UnfinishedWord::UnfinishedWord(const QString& typed) {
    for (qsizetype place = 0; place < typed.size(); ++place) {
        const QChar character = typed[place];
        if (character == '\\' && openQuote_ != "'" && place + 1 < typed.size()) {
            text_ += typed[++place];
        } else if (openQuote_ == character) {
            openQuote_.clear();
        } else if (openQuote_.isEmpty() && (character == '"' || character == '\'')) {
            openQuote_ = character;
        } else {
            text_ += character;
        }
    }
}

QString UnfinishedWord::continuedBy(QString more) const {
    static const QRegularExpression specialInDoubleQuotes(R"((["$\\`]))");
    static const QRegularExpression special(R"(([\t !"#$&'()*;<>?[\\\]`{|}~]))");
    if (openQuote_ == "'") {
        return more.replace('\'', R"('\'')");
    }
    if (openQuote_ == "\"") {
        return more.replace(specialInDoubleQuotes, R"(\\1)");
    }
    // A backslash before a line break would only continue the line.
    return more.replace(special, R"(\\1)").replace('\n', "'\n'");
}

} // namespace lab::shell
