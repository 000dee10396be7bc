#pragma once

#include "broker/sim/scenario/scenario.h"

#include <QCoreApplication>
#include <QString>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lab {

/// A new value for one setting.
struct SettingChange {
    /// The value of group.instance.id that stands for a different one for each member.
    static constexpr std::string_view kOwnId = "<its own, the same at each start>";

    /// Empty for an ApplicationSetting.
    std::optional<Scope> scope;
    std::string key;
    std::string value;

    bool operator==(const SettingChange&) const = default;
};

/// Changes that are tried together.
struct Remedy {
    /// Empty if both set one key to different values, or if one needs a protocol that the other leaves.
    std::optional<Remedy> with(const Remedy& other) const;
    /// A consumer's setting goes to the group's consumers, a topic's to the topics that they read, and a
    /// producer's to whoever writes to those. Throws InputError if the scenario cannot have the result.
    Scenario appliedTo(Scenario scenario, const GroupId& group) const;
    /// Null unless it changes that key.
    const SettingChange* find(std::string_view key) const;
    std::vector<SettingChange> changesIn(std::optional<Scope> scope) const;

    /// "max.poll.records=100"
    QString label() const;
    /// The changes as lines of .properties files, under a comment for each file.
    QString properties() const;

    std::vector<SettingChange> changes;

    bool operator==(const Remedy&) const = default;

    Q_DECLARE_TR_FUNCTIONS(Remedy)
};

} // namespace lab
