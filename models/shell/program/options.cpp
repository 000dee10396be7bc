#include "models/shell/program/options.h"

#include "broker/core/contains.h"
#include "models/shell/program/failures.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

bool looksLikeOption(const QString& word) {
    return word.size() > 1 && word.startsWith('-') && word != "--";
}

/// Every name that this version's tool takes. An option that the lab lacks maps to null.
std::map<QString, const Option*> optionsByName(const OptionTable& table, const KafkaVersion& kafka) {
    std::map<QString, const Option*> byName;
    for (const Option& option : table.known) {
        byName[option.nameUnder(kafka)] = &option;
        if (option.formerName != nullptr) {
            byName[option.formerName] = &option;
        }
        if (option.removedName != nullptr && !kafka.hasReworkedTools) {
            byName[option.removedName] = &option;
        }
    }
    for (const QString& name : table.lacking) {
        byName[name] = nullptr;
    }
    return byName;
}

} // namespace

Options::Options(const OptionTable& table, const QStringList& words, const KafkaVersion& kafka) {
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString& word = words[index];
        // Slides and word processors turn "--" into a dash.
        if (word.startsWith(u'–') || word.startsWith(u'—')) {
            throw Failure(filled("%1 is not a recognized option", word));
        }
        if (!looksLikeOption(word)) {
            operands_ << word;
            continue;
        }
        const QString given = word.mid(word.startsWith("--") ? 2 : 1).section('=', 0, 0);
        const Option& option = resolve(table, given, kafka);
        const QString value = option.value;
        const bool hasNext = index + 1 < words.size();
        QStringList& values = values_[option.name];

        if (word.contains('=') && value.isEmpty()) {
            throw Failure(filled("Option %1 takes no argument", option.nameUnder(kafka)));
        }
        if (word.contains('=')) {
            values << word.section('=', 1);
        } else if (value.startsWith('[') ? hasNext && !looksLikeOption(words[index + 1]) : !value.isEmpty()) {
            if (!hasNext) {
                throw Failure(filled("Option %1 requires an argument", option.nameUnder(kafka)));
            }
            values << words[++index];
        }
    }
}

const Option& Options::resolve(const OptionTable& table, const QString& given, const KafkaVersion& kafka) {
    std::map<QString, const Option*> matches = optionsByName(table, kafka);
    const bool isExact = matches.contains(given);
    std::erase_if(matches, [&](const auto& entry) {
        return isExact ? entry.first != given : !entry.first.startsWith(given);
    });
    if (matches.size() != 1) {
        throw Failure(filled("%1 is not a recognized option", given));
    }

    const auto& [name, option] = *matches.begin();
    if (option == nullptr) {
        failForLackOf("the option --" + name);
    }
    const std::pair<QString, QString> renaming(name, option->name);
    if (kafka.hasReworkedTools && name != option->name && !contains(deprecated_, renaming)) {
        deprecated_.push_back(renaming);
    }
    return *option;
}

QStringList Options::all(const QString& name) const {
    return has(name) ? values_.at(name) : QStringList();
}

std::optional<QString> Options::find(const QString& name) const {
    const QStringList values = all(name);
    if (values.size() > 1) {
        throw Failure(filled("Found multiple arguments for option %1, but you asked for only one", name));
    }
    return values.isEmpty() ? std::nullopt : std::optional(values.front());
}

QString Options::require(const QString& name) const {
    if (!has(name)) {
        throw UsageError(filled(R"(Missing required argument "[%1]")", name));
    }
    return find(name).value_or(QString());
}

std::optional<std::int64_t> Options::findNumber(const QString& name, std::int64_t least,
                                                std::int64_t most) const {
    const std::optional<QString> text = find(name);
    return text ? std::optional(numberIn(*text, "option " + name, least, most)) : std::nullopt;
}

QStringList Options::among(const QStringList& names) const {
    QStringList given = names;
    given.removeIf([this](const QString& name) { return !has(name); });
    return given;
}

QString Options::requireOneOf(const QStringList& actions, const QString& otherwise) const {
    const QStringList given = among(actions);
    if (given.size() != 1) {
        throw UsageError(otherwise);
    }
    return given.front();
}

void Options::refuseTogether(const QString& name, const QStringList& others) const {
    for (const QString& other : has(name) ? among(others) : QStringList()) {
        if (other != name) {
            throw UsageError(filled(R"(Option "[%1]" can't be used with option "[%2]")", name, other));
        }
    }
}

std::int64_t numberIn(const QString& text, const QString& what, std::int64_t least, std::int64_t most) {
    bool isNumber = false;
    const std::int64_t number = text.toLongLong(&isNumber);
    if (!isNumber) {
        throw Failure(filled("Cannot parse argument '%1' of %2", text, what));
    }
    if (number < least || number > most) {
        throw Failure(filled("The argument of %1 must be from %2 to %3, not %4", what, least, most, number));
    }
    return number;
}

std::int32_t intIn(const QString& text, const QString& what) {
    using Limits = std::numeric_limits<std::int32_t>;
    return static_cast<std::int32_t>(numberIn(text, what, Limits::min(), Limits::max()));
}

} // namespace lab::shell
