#pragma once

#include "broker/sim/scenario/scenario.h"
#include "models/evidence/logs/logged_history.h"

#include <QCoreApplication>
#include <QStringList>

#include <map>
#include <vector>

namespace lab {

/// Makes the events of an incident happen in a scenario that has its one group, with a consumer for each
/// logged member in the same order.
///
/// Logs show effects, such as a session that ran out, so this has to assume their causes, such as a kill.
class IncidentStaging {
    Q_DECLARE_TR_FUNCTIONS(IncidentStaging)

public:
    IncidentStaging(Scenario& scenario, QStringList& assumptions)
        : scenario_(scenario), group_(scenario.setup.groups.front()), assumptions_(assumptions) {}

    /// `logged` and `history` are null if there are only settings.
    void stage(const Findings& findings, const LoggedGroup* logged, const LoggedHistory* history);

private:
    /// A start or an end of one member's process.
    struct Step {
        std::size_t member = 0;
        ProcessSignal signal = ProcessSignal::Start;
        /// The next step has to wait for the member's session to run out.
        bool startsSilence = false;
    };

    static std::multimap<LogTime, Step> stepsOf(const LoggedGroup& logged, const LoggedHistory& history);
    void replay(const std::multimap<LogTime, Step>& steps, LogTime start);
    void stageCause(const Finding& finding);
    void slowDown(const Finding& finding);
    void duplicateInstance(const Finding& finding);
    void splitStrategies(const Finding& finding);
    void breakOffsetsTopic(const Finding& finding);
    void losePosition(const Finding& finding);
    void poison();
    void act(Duration after, Action action);
    /// The consumers that the finding names, or else the first.
    std::vector<ConsumerSpec*> consumersOf(const Finding& finding);
    ConsumerConfig configOf(const ConsumerSpec& consumer) const;

    Scenario& scenario_;
    GroupSpec& group_;
    QStringList& assumptions_;
    /// The time of the last action so far.
    Instant now_;
    /// How long the run has to go on at least.
    Instant end_;
};

} // namespace lab
