#include "tests/campaign/trial.h"

#include "models/features/flow/flow_picture.h"
#include "models/report/json_report.h"
#include "models/run/run.h"
#include "models/run/snapshot.h"
#include "models/scenario/scenario_file.h"
#include "models/shell/terminals.h"
#include "models/story/narration.h"
#include "tests/campaign/audit.h"
#include "tests/campaign/dice.h"
#include "tests/campaign/quiet_time.h"

#include <sstream>

namespace lab::test {

namespace {

/// Far more steps than any of these small worlds takes in one millisecond, unless its clock has stopped.
constexpr std::int64_t kMostStepsInAMoment = 100'000;
/// Reading all logs at every moment is too slow. A record that is lost or differs mostly stays so until the
/// next audit.
constexpr Duration kAuditPeriod = std::chrono::seconds(7);

std::string jsonOf(const Scenario& scenario, const World& world) {
    std::ostringstream out;
    writeJsonReport(out, scenario, world);
    return std::move(out).str();
}

bool hasCoordinatorLoaded(const World& world, std::size_t sinceEvent) {
    for (std::size_t index = sinceEvent; index < world.events().size(); ++index) {
        if (world.events()[index].as<event::CoordinatorLoaded>() != nullptr) {
            return true;
        }
    }
    return false;
}

void playMoment(World& world, Witness& witness, Judge& judge) {
    const Instant moment = world.nextActivity();
    for (std::int64_t steps = 0; world.nextActivity() == moment; ++steps) {
        judge.require(Invariant::RunEnds, steps < kMostStepsInAMoment, "the clock stands still");
        world.step();
        witness.watch(world);
    }
}

void playAudited(const Scenario& scenario, World& world, Judge& judge) {
    Witness witness(world);
    const Audit audit(scenario, world, witness, judge);
    const Instant end = kStart + scenario.duration;
    Instant nextAudit = kStart;
    while (world.nextActivity() <= end) {
        const std::size_t events = world.events().size();
        playMoment(world, witness, judge);
        audit.checkOwners();
        // A coordinator that has just loaded is audited at once, as later commits would hide one that it has
        // lost.
        if (world.now() >= nextAudit || hasCoordinatorLoaded(world, events)) {
            audit.checkLogs();
            audit.checkOffsets();
            audit.checkDeliveries();
            audit.checkTransactions(false);
            nextAudit = world.now() + kAuditPeriod;
        }
    }
    world.advanceTo(end);
    audit.checkLogs();
    audit.checkOffsets();
    audit.checkDeliveries();
    audit.checkTransactions(hasBeenQuiet(scenario, world));
    audit.checkCrashes();
    audit.checkReport();
    if (hasBeenQuiet(scenario, world)) {
        audit.checkClusterHasHealed();
        audit.checkGroupsHaveSettled();
        audit.checkLostRecords();
    }
}

/// Runs the scenario as the window would: it is saved and loaded, and finished from a checkpoint whose
/// original has run on and been destroyed.
std::string reportAfterReloadAndSeek(const Scenario& scenario) {
    auto run = std::make_unique<Run>(std::make_shared<const Scenario>(ScenarioFile::validated(scenario)));
    const Duration faults =
        scenario.actions.empty() ? scenario.duration : scenario.actions.back().at - kStart;
    run->advanceTo(kStart + Dice(scenario.setup.seed).upTo(std::min(faults, scenario.duration)));
    const SharedSnapshot snapshot = takeSnapshot(*run, {});
    for (const GroupView& group : snapshot->groups) {
        Narration::of(*snapshot, group);
        FlowPicture::of({snapshot, &group}, true);
    }
    Run checkpoint = *run;
    run->advanceTo(run->now() + std::chrono::seconds(1));
    run.reset();
    checkpoint.advanceTo(kStart + scenario.duration);
    return jsonOf(scenario, checkpoint.world());
}

} // namespace

Trial tryScenario(const Scenario& scenario) {
    Trial trial;
    Judge judge;
    World world = worldOf(scenario);
    try {
        playAudited(scenario, world, judge);
        trial.report = jsonOf(scenario, world);
        judge.require(Invariant::SameBytes, trial.report == reportAfterReloadAndSeek(scenario),
                      "the second run differs");
    } catch (const Violation& violation) {
        trial.violation = violation;
    } catch (const std::exception& error) {
        trial.violation.emplace(Invariant::RunEnds, error.what());
    }
    trial.endedAt = world.now();
    trial.tried = judge.tried();
    return trial;
}

} // namespace lab::test
