#pragma once

#include "broker/sim/scenario/scenario.h"

#include <QCoreApplication>

namespace lab {

/// What a comparison varies.
struct Variation {
    /// Stands for giving every consumer a group.instance.id, or none.
    static constexpr std::string_view kStaticMembership = "static-membership";

    /// Stands for the cluster's version of Kafka.
    static constexpr std::string_view kKafkaVersion = "kafka";

    /// Stands for running every group as a consumer group, or as a share group.
    static constexpr std::string_view kGroupType = "group-type";

    /// One of Kafka's settings, or one of the keys above. Empty if the assignment strategy is varied.
    std::string key;
    /// One value for each row, in canonical form.
    std::vector<std::string> values;

    bool operator==(const Variation&) const = default;
};

/// One row of a comparison.
struct Variant {
    QString label;
    /// The kind of strategy that the row uses, or what the row's value means.
    QString note;
    Scenario scenario;
};

class Variants {
    Q_DECLARE_TR_FUNCTIONS(Variants)

public:
    static constexpr qsizetype kMaxValues = 6;

    /// Reads a key, and a list of values such as "10s, 45s". Throws InputError.
    static Variation parse(const QString& key, const QString& values);
    /// A share group has no strategies to compare, so for one of those the type of group is varied instead.
    static Variation suitedTo(const Scenario& scenario, Variation variation, std::size_t group);
    /// The keys that can be varied.
    static QStringList keys();
    /// The setting that is varied. Null if something else is.
    static const Setting* settingOf(const Variation& variation);

    /// Makes the rows, applying the variation to every group. Where all groups must share one session
    /// timeout, they get that of the group at index `group`. Throws InputError for a value that the scenario
    /// cannot have.
    static std::vector<Variant> of(const Scenario& scenario, const Variation& variation, std::size_t group);
    /// What has been done to keep the comparison fair, and which value Kafka would refuse. Often empty.
    static QString fairness(const Scenario& scenario, const Variation& variation, std::size_t group);

private:
    static QString remarkOnRefusals(const Scenario& scenario, const Variation& variation);
    static QString remarkOnProtocols(const Scenario& scenario, const Variation& variation, std::size_t group);
    static std::vector<Variant> ofStrategies(const Scenario& scenario, std::size_t group);
    static std::string parseValue(const Variation& variation, const QString& text);
    static Variant withStaticMembership(Scenario scenario, bool isStatic);
    static Variant withGroupType(Scenario scenario, bool isShare);
    static Variant withVersion(Scenario scenario, const std::string& version);
    static Variant withSetting(Scenario scenario, const std::string& key, const std::string& value);
    static Variant withValue(Scenario scenario, const Variation& variation, const std::string& value);
};

} // namespace lab
