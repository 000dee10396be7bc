#pragma once

#include "models/text/language.h"

#include <vector>

namespace lab {

/// Explains Kafka's terms and settings, in the current language.
class Glossary {
public:
    struct Entry {
        /// The names for the term, the usual one first.
        Localized<QStringList> terms;
        Localized<QString> meaning;
    };

    struct Mention {
        qsizetype start = 0;
        qsizetype length = 0;
        QString term;
        QString meaning;
    };

    static const std::vector<Entry>& entries();
    /// The first mention of each term and setting, in the order of the text.
    static std::vector<Mention> mentionsIn(const QString& text);
};

} // namespace lab
