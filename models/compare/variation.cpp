#include "models/compare/variation.h"

#include "broker/core/contains.h"
#include "models/scenario/application_setting.h"
#include "models/scenario/config_parser.h"
#include "models/scenario/setup_reader.h"
#include "models/text/durations.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace lab {

namespace {

constexpr std::array kVariedScopes{Scope::Consumer, Scope::Producer, Scope::Topic, Scope::Broker,
                                   Scope::Group};

} // namespace

Variation VariationReader::parse(const QString& key, const QString& values) {
    static const QRegularExpression separator("[,;，；、]");
    Variation variation{parseKey(key)};
    for (const QString& text : values.trimmed().isEmpty() ? choicesOf(variation.key)
                                                          : values.split(separator, Qt::SkipEmptyParts)) {
        variation.values.push_back(parseValue(variation.key, text.trimmed()));
    }
    if (variation.values.size() < 2 || std::ssize(variation.values) > kMaxValues) {
        throw InputError(
            filled(tr("give 2 to %1 values of %2, with commas between them"), kMaxValues, variation.key));
    }
    return variation;
}

Variation VariationReader::parseAll(const QStringList& varied, const QStringList& options) {
    const auto parseOne = [](const QString& text) {
        return parse(text.section('=', 0, 0), text.section('=', 1));
    };
    if (options.isEmpty() && varied.size() <= 1) {
        return varied.isEmpty() ? Variation() : parseOne(varied.front());
    }
    Variation all = parseOptions(options);
    for (const QString& text : varied) {
        all = combined(all, parseOne(text));
    }
    if (all.options.size() < 2) {
        throw InputError(tr("give at least two options; a name alone stands for the scenario as it is"));
    }
    if (std::ssize(all.options) > kMaxOptions) {
        throw InputError(filled(tr("that makes more than the limit of %1 rows"), kMaxOptions));
    }
    return all;
}

/// Without any option there is one without a name or a change, with which values can be combined.
Variation VariationReader::parseOptions(const QStringList& options) {
    static const QRegularExpression named(R"(^([^=:：]*)(?:[:：](.*))?$)");
    Variation all{std::string(Variation::kOptions)};
    for (const QString& option : options) {
        const QRegularExpressionMatch match = named.match(option.simplified());
        all.options.push_back(parseChanges(match.hasMatch() ? match.captured(2) : option));
        const QString name =
            match.captured(1).trimmed().isEmpty() ? textOf(all.options.back()) : match.captured(1);
        const std::string value = Field(tr("an option's name"), YamlNode::typed(name)).name();
        if (contains(all.values, value)) {
            throw InputError(filled(tr("two options are called \"%1\""), value));
        }
        all.values.push_back(value);
    }
    all.values.resize(std::max<std::size_t>(all.values.size(), 1));
    all.options.resize(all.values.size());
    return all;
}

Variation VariationReader::combined(const Variation& options, const Variation& varied) {
    Variation all{options.key};
    // More rows than these would be refused anyway.
    for (std::size_t row = 0; row < options.options.size() && std::ssize(all.options) <= kMaxOptions; ++row) {
        if (std::ranges::count(options.options[row], varied.key, &VariedValue::key) > 0) {
            throw InputError(filled(tr("%1 is given twice"), varied.key));
        }
        for (const std::string& value : varied.values) {
            all.values.push_back(
                filled("%1 %2=%3", options.values[row], varied.key, value).trimmed().toStdString());
            all.options.emplace_back(options.options[row]).push_back({varied.key, value});
        }
    }
    return all;
}

std::vector<VariedValue> VariationReader::parseChanges(const QString& text) {
    // A value may have commas and spaces, so a change ends only where the next key begins.
    static const QRegularExpression separator(R"([\s,;，；]+(?=[A-Za-z][\w.-]*\s*=))");
    std::vector<VariedValue> changes;
    for (const QString& change : text.trimmed().split(separator, Qt::SkipEmptyParts)) {
        if (!change.contains('=')) {
            throw InputError(
                filled(tr("write \"%1\" as a key and a value, as in session.timeout.ms=10s"), change));
        }
        const std::string key = parseKey(change.section('=', 0, 0));
        if (std::ranges::count(changes, key, &VariedValue::key) > 0) {
            throw InputError(filled(tr("%1 is given twice"), key));
        }
        changes.push_back({key, parseValue(key, change.section('=', 1).trimmed())});
    }
    return changes;
}

QString VariationReader::textOf(const std::vector<VariedValue>& changes) {
    QStringList parts;
    for (const auto& [key, value] : changes) {
        parts << filled("%1=%2", key, value);
    }
    return parts.join(' ');
}

QStringList VariationReader::keys() {
    QStringList keys{toText(Variation::kKafkaVersion), toText(Variation::kGroupType),
                     toText(Variation::kStaticMembership), toText(Variation::kStrategy)};
    for (const ApplicationSetting& setting : ApplicationSetting::all()) {
        keys << toText(setting.key);
    }
    for (const Scope scope : kVariedScopes) {
        for (const KafkaVersion& kafka : KafkaVersion::all()) {
            for (const Setting& setting : kafka.settings(scope)) {
                if (!setting.isOnlyALimit) {
                    keys << toText(setting.key);
                }
            }
        }
    }
    // These tell clients apart, so one value cannot be given to all.
    keys.removeAll("client.id");
    keys.removeAll("group.instance.id");
    keys.removeDuplicates();
    return keys;
}

const Setting* VariationReader::settingOf(std::string_view key) {
    // The oldest version has the widest bounds. A value is checked against the scenario's own when it is
    // applied.
    for (const KafkaVersion& kafka : KafkaVersion::all()) {
        if (const std::optional<Scope> scope = scopeOf(kafka, key)) {
            return kafka.settings(*scope).find(key);
        }
    }
    return nullptr;
}

std::optional<Scope> VariationReader::scopeOf(const KafkaVersion& kafka, std::string_view key) {
    const auto found = std::ranges::find_if(
        kVariedScopes, [&](Scope scope) { return kafka.settings(scope).find(key) != nullptr; });
    return found == kVariedScopes.end() ? std::nullopt : std::optional(*found);
}

QStringList VariationReader::choicesOf(std::string_view key) {
    if (key == Variation::kStrategy) {
        QStringList names;
        for (const Assignor& strategy : kafkaAssignors()) {
            names << toText(strategy.name);
        }
        return names;
    }
    if (key == Variation::kGroupType) {
        return groupKindNames();
    }
    if (key == Variation::kKafkaVersion) {
        return kafkaVersionNames();
    }
    return key == Variation::kStaticMembership ? QStringList{"off", "on"} : QStringList();
}

std::string VariationReader::parseKey(const QString& key) {
    const QStringList known = keys();
    const std::optional<qsizetype> found = findLoosely(key.trimmed(), known);
    if (!found) {
        throw InputError(filled(tr("there is no setting \"%1\" to vary. %2"), key, Field::hint(key, known)));
    }
    return known[*found].toStdString();
}

std::string VariationReader::parseValue(const std::string& key, const QString& text) {
    const std::optional<Duration> time = key.ends_with(".ms") ? parseDuration(text) : std::nullopt;
    const YamlNode node = YamlNode::typed(time ? toText(time->count()) : text);
    const Field value(toText(key), node);
    if (const Setting* setting = settingOf(key)) {
        Setting inAnyVersion = *setting;
        inAnyVersion.takesDuration = true;
        return ConfigParser::parseValue(inAnyVersion, value);
    }
    if (const ApplicationSetting* setting = ApplicationSetting::find(key)) {
        return setting->parse(value);
    }
    if (key == Variation::kStrategy) {
        return std::string(ConfigParser::strategy(text, node).name);
    }
    if (key == Variation::kStaticMembership) {
        return value.choice({"off", "on", "false", "true"}) % 2 == 0 ? "off" : "on";
    }
    const QStringList choices = choicesOf(key);
    return choices[static_cast<qsizetype>(value.choice(choices))].toStdString();
}

} // namespace lab
