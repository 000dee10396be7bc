#pragma once

#include <QString>
#include <QStringList>

#include <optional>

namespace lab {

/// The word without the differences that people do not intend: letter case, dashes, underscores and spaces.
QString looseForm(const QString& word);

/// The position of the candidate that has the word's loose form.
std::optional<qsizetype> findLoosely(const QString& word, const QStringList& candidates);

/// The candidate that the word is most likely a misspelling of, if any is near enough.
std::optional<QString> nearestWord(const QString& word, const QStringList& candidates);

} // namespace lab
