#include "models/text/spelling.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace lab {

namespace {

qsizetype editDistance(const QString& from, const QString& to) {
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const qsizetype replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = std::exchange(row[column], std::min({replaced, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QString looseForm(const QString& word) {
    return word.toLower().remove('-').remove('_').remove(' ');
}

std::optional<qsizetype> findLoosely(const QString& word, const QStringList& candidates) {
    if (const qsizetype exact = candidates.indexOf(word); exact >= 0) {
        return exact;
    }
    const auto found = std::ranges::find(candidates, looseForm(word), looseForm);
    return found == candidates.end() ? std::nullopt : std::optional(found - candidates.begin());
}

std::optional<QString> nearestWord(const QString& word, const QStringList& candidates) {
    std::optional<QString> nearest;
    qsizetype bound = std::max<qsizetype>(2, word.size() / 3) + 1;
    for (const QString& candidate : candidates) {
        if (std::abs(candidate.size() - word.size()) >= bound) {
            continue;
        }
        const qsizetype distance = editDistance(word.toLower(), candidate.toLower());
        if (distance < bound && distance < word.size()) {
            bound = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace lab
