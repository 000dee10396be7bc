#include "models/advice/price.h"

#include "models/advice/candidates.h"
#include "models/advice/quiet_scenario.h"
#include "models/scenario/edits.h"
#include "models/text/words.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>

namespace lab {

namespace {

using namespace std::chrono_literals;

/// How many of the member's partitions another member could take over: those with records, and all of them.
std::pair<int, int> partitionsAtStake(const Snapshot& snapshot, ConsumerIndex member) {
    const GroupView& group = snapshot.groups.front();
    std::pair<int, int> counts;
    for (const PartitionView& partition : group.partitions) {
        const auto subscribes = [&](const ConsumerView& consumer) {
            return contains(*consumer.spec.topics, snapshot.names->nameOf(partition.id).topic);
        };
        if (partition.isOwnedBy(member) && std::ranges::count_if(group.consumers, subscribes) > 1) {
            counts.first += partition.logEnd > 0 ? 1 : 0;
            ++counts.second;
        }
    }
    return counts;
}

/// Trouble with a member that is idle, or a topic's only subscriber, would cost the same under any settings.
std::string memberWithMostAtStake(const Scenario& quiet, Instant settled, const Progress& progress) {
    const SharedSnapshot snapshot = snapshotAt(quiet, settled, progress);
    const std::vector<ConsumerView>& consumers = snapshot->groups.front().consumers;
    std::vector<std::pair<int, int>> stakes;
    stakes.reserve(consumers.size());
    for (ConsumerIndex member = 0; member < consumers.size(); ++member) {
        stakes.push_back(partitionsAtStake(*snapshot, member));
    }
    return consumers[static_cast<std::size_t>(std::ranges::max_element(stakes) - stakes.begin())].spec.name;
}

} // namespace

QString Price::inOwnRun(const Trials& before, const Trials& after) {
    const QString worse = differences(before, after, false);
    if (worse.isEmpty()) {
        return tr(
            "In this scenario, no loss, repeat, wait or count of rebalances grows by more than a fifth.");
    }
    const bool formsLater = after.bySeed.front().isFormingAtFirst && !before.bySeed.front().isFormingAtFirst;
    return Words::sentences(
        filled(tr("In this scenario: %1."), worse),
        formsLater ? tr("The group was still forming at the first action, so try that later too.")
                   : QString());
}

QStringList Price::underStress(const Scenario& scenario, const GroupId& group, const Remedy& remedy,
                               const Progress& progress) {
    const std::array quiet{quietScenarioOf(scenario, group),
                           quietScenarioOf(remedy.appliedTo(scenario, group), group)};
    const Instant settled = std::max(settledIn(quiet[0]), settledIn(quiet[1]));
    // The remedy can change who owns what, so the member in trouble is chosen for each side.
    const auto stressesOn = [&](const Scenario& side) {
        return stressesFor(quiet[0], quiet[1], remedy, memberWithMostAtStake(side, settled, progress));
    };
    const std::array stresses{stressesOn(quiet[0]), stressesOn(quiet[1])};
    QStringList sentences;
    for (std::size_t index = 0; index < stresses[0].size(); ++index) {
        const auto measure = [&](std::size_t side) {
            return Trials{
                {Trial::of(stresses[side][index].appliedTo(quiet[side], settled), group, progress)}};
        };
        const Stress& stress = stresses[0][index];
        const QString worse = differences(measure(0), measure(1), stress.countsCommits);
        sentences << (worse.isEmpty() ? filled(tr("%1: no loss, repeat or wait grows by more than a fifth."),
                                               stress.description)
                                      : filled(tr("%1: %2."), stress.description, worse));
    }
    if (!sentences.isEmpty()) {
        sentences << tr("Each of these troubles was tried once, under light traffic.");
    }
    if (remedy.find("partitioner.ignore.keys") != nullptr) {
        sentences << tr("Records of one key no longer keep their order, which no figure shows.");
    }
    return sentences;
}

Scenario Price::Stress::appliedTo(Scenario quiet, Instant settled) const {
    for (const auto& [after, action] : actions) {
        addAction(quiet, settled + after, action);
    }
    quiet.duration = settled - kStart + length + 30s + (2 * callbackTimeIn(quiet));
    return quiet;
}

std::vector<Price::Stress> Price::stressesFor(const Scenario& before, const Scenario& after,
                                              const Remedy& remedy, const std::string& member) {
    const ConsumerConfig was = typicalConsumerOf(before.setup, before.setup.groups.front());
    const ConsumerConfig is = typicalConsumerOf(after.setup, after.setup.groups.front());
    const Duration session = std::max(was.sessionTimeout, is.sessionTimeout);
    std::vector<Stress> stresses;
    if (is.sessionTimeout < was.sessionTimeout) {
        const Duration pause = std::chrono::floor<std::chrono::seconds>(
            std::min(2 * is.sessionTimeout, (is.sessionTimeout + was.sessionTimeout) / 2));
        stresses.push_back(
            {filled(tr("When a member pauses for %1"), pause),
             {{0s, Signal{ProcessSignal::Freeze, member}}, {pause, Signal{ProcessSignal::Thaw, member}}},
             pause});
    }
    if (is.sessionTimeout > was.sessionTimeout || is.protocol != was.protocol) {
        stresses.push_back(
            {tr("When a member is killed"), {{0s, Signal{ProcessSignal::Kill, member}}}, session});
    }
    if (is.instanceId && !was.instanceId) {
        stresses.push_back(
            {tr("When a member closes for good"), {{0s, Signal{ProcessSignal::Stop, member}}}, session});
    }
    if (is.maxPollInterval > was.maxPollInterval) {
        // With a member to take over, the wait ends when the hung one has dropped out.
        const Duration hang = std::min<Duration>(is.maxPollInterval, 2h);
        stresses.push_back({tr("When a member hangs"),
                            {{0s, Reconfigure{.client = member, .processingTime = 2 * is.maxPollInterval}}},
                            hang + session});
    }
    addStressesOfCluster(before, remedy, stresses);
    if (!before.setup.producers.empty() &&
        (is.maxPollRecords < was.maxPollRecords || is.autoCommitInterval < was.autoCommitInterval)) {
        constexpr std::int64_t kBurst = 5000;
        stresses.push_back({filled(tr("When a burst of %1 comes"), Words::records(kBurst)),
                            {{0s, Produce{before.setup.producers.front().name, kBurst}}},
                            0s,
                            true});
    }
    return stresses;
}

void Price::addStressesOfCluster(const Scenario& before, const Remedy& remedy,
                                 std::vector<Stress>& stresses) {
    if (const std::int32_t brokers = before.setup.cluster.brokers;
        brokers > 1 && (remedy.find("min.insync.replicas") != nullptr || remedy.find("acks") != nullptr ||
                        remedy.find("unclean.leader.election.enable") != nullptr)) {
        Stress& outage = stresses.emplace_back(
            Stress{tr("When all brokers but one die, one after the other"), {}, 20s * brokers});
        for (std::int32_t broker = 0; broker + 1 < brokers; ++broker) {
            outage.actions.emplace_back(20s * broker, Signal{ProcessSignal::Kill, brokerName({broker})});
        }
    }
}

/// Lists the figures that are worse by more than chance would make them. Fewer records processed is no loss
/// if there are fewer duplicates among them.
QString Price::differences(const Trials& before, const Trials& after, bool countsCommits) {
    QStringList worse;
    for (const char* name : {"lost", "skipped", "duplicates", "processed", "rebalances", "unread_ms",
                             "recovery_ms", "wait_ms", "commits"}) {
        const FigureKind& kind = FigureKind::named(name);
        const std::int64_t was = before.median(kind);
        const std::int64_t is = after.median(kind);
        const std::int64_t margin = std::max<std::int64_t>(was / 5, kind.isTime() ? 1000 : 0);
        const bool isRepeated = kind.isBetterHigh() && after.median(FigureKind::named("duplicates")) <
                                                           before.median(FigureKind::named("duplicates"));
        if ((kind.isBetterHigh() ? was - is : is - was) > margin && !isRepeated &&
            (countsCommits || kind.name != "commits")) {
            worse << filled(tr("%1 %2 instead of %3"), kind.heading().toLower(), kind.format(is),
                            kind.format(was));
        }
    }
    return worse.join(tr(", "));
}

} // namespace lab
