#include "models/scenario/refused_settings.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

namespace lab::test {
namespace {

/// The setting's default, with the versions that have it unless all agree.
QString defaultOf(Scope scope, std::string_view key) {
    std::map<QString, QStringList> versionsByValue;
    for (const KafkaVersion& kafka : KafkaVersion::all()) {
        if (const Setting* setting = kafka.settings(scope).find(key)) {
            versionsByValue[setting->defaultValue.empty() ? "none" : filled("`%1`", setting->defaultValue)]
                << toText(kafka.name);
        }
    }
    QStringList parts;
    for (const auto& [value, versions] : versionsByValue) {
        const bool isOfAll = versions.size() == std::ssize(KafkaVersion::all());
        parts << (isOfAll ? value : filled("%1 in %2", value, versions.join(", ")));
    }
    return parts.join(", ");
}

QString durationNoteFor(Scope scope, std::string_view key) {
    const auto takesDuration = [key](const Setting& setting) {
        return setting.key == key && setting.takesDuration;
    };
    const KafkaVersion& latest = KafkaVersion::latest();
    return std::ranges::any_of(latest.settings(scope), takesDuration)
               ? filled(" In %1 also a duration, such as `by_duration:PT1H`.", latest.name)
               : "";
}

QString tableOf(Scope scope) {
    QString table = "| Key | Default | Meaning |\n|---|---|---|\n";
    std::set<std::string_view> listed;
    for (const KafkaVersion& kafka : KafkaVersion::all()) {
        for (const Setting& setting : kafka.settings(scope)) {
            const QString choices =
                setting.choices.empty()
                    ? ""
                    : filled(" One of `%1`.", toText(setting.choices).replace("|", "`, `"));
            if (listed.insert(setting.key).second) {
                table += filled("| `%1` | %2 | %3%4 |\n", setting.key, defaultOf(scope, setting.key),
                                setting.help, choices + durationNoteFor(scope, setting.key));
            }
        }
    }
    return table;
}

QString demandOf(const SettingRule& rule) {
    switch (rule.demand) {
    case SettingRule::Demand::AtMost:
        return filled("At most `%1`", rule.other);
    case SettingRule::Demand::AtLeast:
        return filled("At least `%1`", rule.other);
    case SettingRule::Demand::Below:
        return filled("Below `%1`", rule.other);
    case SettingRule::Demand::RetentionNotZero:
        return "Not 0, unless a key with a finer unit is given";
    case SettingRule::Demand::PositiveInt:
        return "A whole number from 1 to 2147483647";
    case SettingRule::Demand::LegalName:
        return "Legal as a topic's name";
    case SettingRule::Demand::ConsumerProtocolOnly:
        return filled("Given only if `%1` is `consumer`", rule.other);
    case SettingRule::Demand::IdempotentOnly:
        return "Given only to an idempotent producer";
    case SettingRule::Demand::KraftOnly:
        break;
    }
    return "`consumer` only in KRaft mode";
}

QString tableOfRules() {
    QString table = "| Key | Must be | Or else |\n|---|---|---|\n";
    for (const SettingRule& rule : RefusedSettings::rules()) {
        const QString outcome = BrokenRule{&rule, ""}.warning().section(", so ", 1);
        table += filled("| `%1` | %2 | %3 |\n", rule.key, demandOf(rule), outcome);
    }
    return table;
}

TEST(SettingsManual, ListsTheTableOfSettings) {
    QString manual = "# Settings\n\nThe Kafka settings that the model obeys. A default names its "
                     "[version](versions.md) where the versions differ, or only one has the setting. "
                     "This page is generated from the tables in `broker/kafka/config/`.\n";
    for (const auto& [scope, title] :
         {std::pair(Scope::Consumer, "Consumer"), std::pair(Scope::Producer, "Producer"),
          std::pair(Scope::Topic, "Topic"), std::pair(Scope::Broker, "Cluster"),
          std::pair(Scope::Group, "Group, in `group-config`")}) {
        manual += filled("\n## %1\n\n%2", title, tableOf(scope));
    }
    manual +=
        "\n## What Kafka refuses\n\n"
        "A value outside its key's range is an error. So are a classic consumer's `heartbeat.interval.ms` "
        "that is not below its `session.timeout.ms`, an explicit `enable.idempotence` that the other "
        "settings rule out, "
        "and an explicit `delivery.timeout.ms` below `linger.ms` + `request.timeout.ms`. Kafka 4.2 [refuses "
        "more](versions.md).\n\n"
        "A scenario that breaks one of the following rules still runs, with a warning. Inherited values and "
        "`set` actions count. A real client that asks for such a topic gets `INVALID_CONFIG`.\n\n" +
        tableOfRules();
    expectMatchesFile(manual, sourcePath("docs/settings.md"));
}

} // namespace
} // namespace lab::test
