#pragma once

#include "models/advice/remedy.h"
#include "models/findings/finding.h"

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace lab {

/// The changes that the findings of a run suggest for one of its groups, each of which is worth trying alone.
class Candidates {
public:
    /// Unless `mayChangeApplication`, they change only Kafka's settings. The group must have a consumer.
    static std::vector<Remedy> of(const Scenario& scenario, const GroupSpec& group, const Findings& findings,
                                  bool mayChangeApplication);

private:
    Candidates(const Scenario& scenario, const GroupSpec& group);

    void addFor(const Finding& finding);
    void addToApplication(const Finding& finding);
    void addEvenStrategies();
    void addForCoordinator(const Finding& finding);
    void addForSilence(const Finding& finding);
    void addForLatePolls();
    void addForRestarts();
    void addForLostPositions();
    void addForLostRecords();
    void addSession(Duration timeout, std::vector<SettingChange> others = {});
    SettingChange changeOfTimeout(std::string_view key, Duration value) const;
    /// Leaves out what the scenario already has.
    void add(std::vector<SettingChange> changes);
    bool isInEffect(const SettingChange& change) const;
    Duration longestProcessingTime() const;
    bool isClassic() const { return config_.groupType == GroupType::Classic; }

    const Scenario& scenario_;
    const GroupSpec& group_;
    /// That of the member that the present finding is about.
    ConsumerConfig config_;
    std::vector<Remedy> remedies_;
};

/// The settings of the first consumer with one of these client ids, or else of the group's first, with the
/// session timeout that really applies to it.
ConsumerConfig typicalConsumerOf(const Setup& setup, const GroupSpec& group,
                                 const std::set<std::string>& clientIds = {});

} // namespace lab
