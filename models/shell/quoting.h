#pragma once

#include <QString>

namespace lab::shell {

/// Whether no shell would split or change the word.
bool isPlainWord(const QString& word);
/// Quotes the word unless it is plain.
QString quotedWord(QString word);

/// A word that is typed in part, and may end inside quotes.
class UnfinishedWord {
public:
    explicit UnfinishedWord(const QString& typed);

    /// Without its quotes and backslashes.
    const QString& text() const { return text_; }
    /// What to type so that the word goes on with `more`.
    QString continuedBy(QString more) const;
    /// What to type to end the word.
    QString ending() const { return openQuote_ + ' '; }

private:
    QString text_;
    QString openQuote_;
};

} // namespace lab::shell
