#pragma once

#include "broker/sim/scenario/scenario.h"
#include "models/evidence/paste/paste.h"
#include "models/findings/finding.h"

#include <QCoreApplication>

namespace lab {

/// A paste, and the scenario that starts in its state.
class Import {
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    /// Throws InputError.
    explicit Import(Paste paste);

    const Scenario& scenario() const { return scenario_; }
    const Paste& paste() const { return paste_; }
    const Findings& findings() const { return findings_; }
    const QStringList& assumptions() const { return assumptions_; }

    /// Lists the brokers, the topics and who owns what. For a group, it lists only what the pasted text
    /// shows.
    QString summary() const;
    /// The remarks and the assumptions, each under a heading.
    QString notes() const;
    /// What the pasted text shows, without any assumptions, in the JSON form of a run's final state.
    std::string json() const;

private:
    void chooseVersion();
    void findSharedClientIds();
    void addGroup(const GroupId& id, const PastedGroup& pasted);
    void addConsumers(GroupSpec& group, const PastedGroup& pasted);
    void dealOutPartitions(const GroupSpec& group, std::vector<PastedMember>& members);
    void noteStart(const GroupSpec& group, const PastedGroup& pasted);
    void chooseStrategy(GroupSpec& group, const PastedGroup& pasted);
    void addConsumer(GroupSpec& group, const PastedMember& member, bool isMember);

    Paste paste_;
    Scenario scenario_;
    Findings findings_;
    QStringList assumptions_;
    /// How many clients have asked for each name, so that repeated names can be numbered.
    std::map<std::string, int> names_;
    std::set<std::string> sharedClientIds_;
};

} // namespace lab
