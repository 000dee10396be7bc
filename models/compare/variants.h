#pragma once

#include "broker/sim/scenario/scenario.h"
#include "models/compare/variation.h"
#include "models/scenario/application_setting.h"

#include <QCoreApplication>

#include <utility>

namespace lab {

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
    /// A share group has no strategies to compare, so for one of those the type of group is varied instead.
    static Variation suitedTo(const Scenario& scenario, Variation variation, std::size_t group);
    /// Makes the rows, applying the variation to every group. Where all groups must share one session
    /// timeout, they get that of the group at index `group`. Throws InputError for a value that the scenario
    /// cannot have.
    static std::vector<Variant> of(const Scenario& scenario, const Variation& variation, std::size_t group);
    /// What has been done to keep the comparison fair, and which value Kafka would refuse. Often empty.
    static QString fairness(const Scenario& scenario, const Variation& variation, std::size_t group);

    /// The scenario with all those changes. Throws InputError.
    static Scenario changed(Scenario scenario, std::vector<VariedValue> changes) {
        return withOption(std::move(scenario), {}, std::move(changes)).scenario;
    }

private:
    static QString remarkOnRefusals(const Scenario& scenario, const Variation& variation);
    static QString remarkOnProtocols(const Scenario& scenario, const Variation& variation, std::size_t group);
    static std::vector<Variant> ofStrategies(const Scenario& scenario, std::size_t group);

    static Variant withStaticMembership(Scenario scenario, bool isStatic);
    static Variant withGroupType(Scenario scenario, bool isShare);
    static Variant withVersion(Scenario scenario, const std::string& version);
    static Variant withSetting(Scenario scenario, const std::string& key, const std::string& value);
    static Variant withStrategy(Scenario scenario, const Assignor& strategy);
    static Variant withApplicationSetting(Scenario scenario, const ApplicationSetting& setting,
                                          const std::string& value);
    static Variant withValue(Scenario scenario, const VariedValue& change);
    static Variant withOption(Scenario scenario, const std::string& name, std::vector<VariedValue> changes);
};

} // namespace lab
