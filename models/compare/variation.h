#pragma once

#include "broker/kafka/config/kafka_version.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lab {

/// A key that can be varied, and one value for it in canonical form.
struct VariedValue {
    std::string key;
    std::string value;

    bool operator==(const VariedValue&) const = default;
};

/// What a comparison varies.
struct Variation {
    /// Stands for giving every consumer a group.instance.id, or none.
    static constexpr std::string_view kStaticMembership = "static-membership";
    /// Stands for the cluster's version of Kafka.
    static constexpr std::string_view kKafkaVersion = "kafka";
    /// Stands for running every group as a consumer group, or as a share group.
    static constexpr std::string_view kGroupType = "group-type";
    /// Stands for an assignor of either protocol.
    static constexpr std::string_view kStrategy = "strategy";
    /// Stands for rows that may each change several things.
    static constexpr std::string_view kOptions = "options";

    /// One of Kafka's settings, an ApplicationSetting, or one of the keys above. Empty if all strategies are
    /// compared.
    std::string key;
    /// One value for each row, in canonical form. Under kOptions, these are the rows' names.
    std::vector<std::string> values;
    /// Under kOptions, what each row changes.
    std::vector<std::vector<VariedValue>> options;

    bool operator==(const Variation&) const = default;
};

/// Reads what the user wants to vary. The functions throw InputError.
class VariationReader {
    Q_DECLARE_TR_FUNCTIONS(VariationReader)

public:
    static constexpr qsizetype kMaxValues = 6;
    static constexpr qsizetype kMaxOptions = 12;

    /// Reads a key, and a list of values such as "10s, 45s".
    static Variation parse(const QString& key, const QString& values);
    /// Each of `varied` is like "session.timeout.ms=10s,45s", and each of `options` like "static:
    /// static-membership=on session.timeout.ms=1m". There is a row for every combination.
    static Variation parseAll(const QStringList& varied, const QStringList& options);
    /// Reads what one option changes, as in "static-membership=on session.timeout.ms=1m".
    static std::vector<VariedValue> parseChanges(const QString& text);
    static std::string parseKey(const QString& key);
    static std::string parseValue(const std::string& key, const QString& text);
    /// The form that parseChanges() reads.
    static QString textOf(const std::vector<VariedValue>& changes);

    /// The keys that can be varied.
    static QStringList keys();
    /// Null unless the key is one of Kafka's settings.
    static const Setting* settingOf(std::string_view key);
    /// A key that several scopes have is varied in the first of them. Empty unless the version has such a
    /// setting.
    static std::optional<Scope> scopeOf(const KafkaVersion& kafka, std::string_view key);
    /// All values of a key that has only a few, and is not one of Kafka's settings. Empty for any other key.
    static QStringList choicesOf(std::string_view key);

private:
    static Variation parseOptions(const QStringList& options);
    static Variation combined(const Variation& options, const Variation& varied);
};

} // namespace lab
