#pragma once

#include "broker/sim/scenario/scenario.h"

#include <QCoreApplication>

#include <span>
#include <vector>

namespace lab {

/// Something that Kafka demands of a setting, and that a scenario may break and still be run.
struct SettingRule {
    enum class Demand {
        /// The value is no higher than that of `other`.
        AtMost,
        /// The value is no lower than that of `other`.
        AtLeast,
        /// The value is lower than that of `other`.
        Below,
        /// The value is not 0, unless the same setting is also given in a finer unit.
        RetentionNotZero,
        /// The value is a whole number of at least 1 that fits a Java int.
        PositiveInt,
        /// The value is a legal topic name.
        LegalName,
        /// The setting is given only if `other`, which is group.protocol, is "consumer".
        ConsumerProtocolOnly,
        /// The value is "consumer" only if the cluster is in KRaft mode.
        KraftOnly,
        /// The setting is given only if the producer is idempotent.
        IdempotentOnly,
    };

    /// What Kafka does if the demand is not met.
    enum class Outcome {
        BrokerDoesNotStart,
        Kafka4BrokerDoesNotStart,
        TopicIsNotCreated,
        GroupIsNotConfigured,
        ConsumerDoesNotStart,
        ConsumerCannotJoin,
        ProducerDoesNotStart,
        SendFails,
    };

    Scope scope = Scope::Broker;
    std::string_view key;
    Demand demand = Demand::AtMost;
    std::string_view other;
    Outcome outcome = Outcome::BrokerDoesNotStart;
};

/// A rule that some settings break.
struct BrokenRule {
    const SettingRule* rule = nullptr;
    /// What is wrong, with the keys and their values.
    QString fault;

    bool concerns(std::string_view key) const { return key == rule->key || key == rule->other; }
    /// The fault, and what Kafka would do about it.
    QString warning() const;
    bool operator==(const BrokenRule&) const = default;

    Q_DECLARE_TR_FUNCTIONS(BrokenRule)
};

/// Finds the settings that the lab can run with but Kafka would refuse. They cause warnings and not errors,
/// because files that have them must still open. Values must be in canonical form.
class RefusedSettings {
    Q_DECLARE_TR_FUNCTIONS(RefusedSettings)

public:
    static std::span<const SettingRule> rules();

    /// The rules that are broken once `own` is laid over `inherited`. Only rules that involve a key of `own`
    /// are checked.
    static std::vector<BrokenRule> of(const SettingTable& table, const Config& own,
                                      const Config& inherited = {},
                                      ControllerMode mode = ControllerMode::Kraft);
    /// The rules that a group's own settings break. Their limits are settings of the cluster.
    static std::vector<BrokenRule> ofGroup(const ClusterSpec& cluster, const Config& own);
    /// The rules that the cluster, the topics and the clients break with their initial settings.
    static std::vector<BrokenRule> in(const Setup& setup);

private:
    /// Each of these is empty if the rule is kept.
    static QString faultUnder(const SettingRule& rule, const ConfigReader& config, ControllerMode mode);
    static QString faultInOrder(const SettingRule& rule, const ConfigReader& config,
                                const ConfigReader& limits);
};

} // namespace lab
