#include "models/evidence/incident/incident_staging.h"

#include "broker/core/contains.h"
#include "models/scenario/edits.h"
#include "models/text/words.h"

#include <QString>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <utility>

namespace lab {

namespace {

using namespace std::chrono_literals;

/// Long enough for a group to form and to commit.
constexpr Duration kSettling = 15s;

Instant roundedToSeconds(Instant time) {
    return nextBeat(time, 1s);
}

} // namespace

void IncidentStaging::stage(const Findings& findings, const LoggedGroup* logged,
                            const LoggedHistory* history) {
    if (history != nullptr) {
        replay(stepsOf(*logged, *history), history->from);
    }
    // The restart after which an offset was reset is staged anew, with a longer absence.
    if (findings.size() == 1 && findings.front().cause == Cause::PositionReset) {
        scenario_.actions.clear();
    }
    for (const Finding& finding : findings) {
        stageCause(finding);
    }
    if (!hasCause(findings, Cause::PollTimeout)) {
        assumptions_ << tr("Each topic gets 10 records a second, which take no time to process.");
    }
    scenario_.duration = roundedToSeconds(std::max(now_ + 60s, end_)) - kStart;
    assumptions_.removeDuplicates();
}

std::multimap<LogTime, IncidentStaging::Step> IncidentStaging::stepsOf(const LoggedGroup& logged,
                                                                       const LoggedHistory& history) {
    std::multimap<LogTime, Step> steps;
    for (std::size_t member = 0; member < logged.members.size(); ++member) {
        const std::vector<Stay>& stays = history.stays[member];
        std::optional<ProcessSignal> comeback = ProcessSignal::Start;
        for (auto stay = stays.begin(); stay != stays.end(); ++stay) {
            if (comeback) {
                steps.emplace(stay->isArrival || stay != stays.begin() ? stay->from : history.from,
                              Step{member, *std::exchange(comeback, std::nullopt)});
            }
            const auto next = std::next(stay);
            if (stay->departure == Departure::Closed || stay->departure == Departure::Left ||
                stay->departure == Departure::ClosedAsStaticMember) {
                steps.emplace(stay->until, Step{member, ProcessSignal::Stop});
                comeback = ProcessSignal::Start;
            } else if (stay->departure == Departure::Silence) {
                const bool hasLived =
                    next != stays.end() && !next->isNewProcess && !logged.members[member].sources.empty();
                steps.emplace(stay->until,
                              Step{member, hasLived ? ProcessSignal::Freeze : ProcessSignal::Kill, true});
                comeback = hasLived ? ProcessSignal::Thaw : ProcessSignal::Start;
            } else if (next != stays.end() && next->isNewProcess && stay->departure != Departure::LatePoll) {
                // A process that Kafka has refused ends by itself.
                if (!stay->departure) {
                    steps.emplace(stay->until, Step{member, ProcessSignal::Kill});
                }
                comeback = ProcessSignal::Start;
            }
        }
    }
    return steps;
}

void IncidentStaging::replay(const std::multimap<LogTime, Step>& steps, LogTime start) {
    constexpr std::size_t kMostSteps = 200;
    constexpr Duration kLongestGap = 2min;
    std::set<std::size_t> started;
    LogTime last = start;
    for (const auto& [time, step] : steps | std::views::take(kMostSteps)) {
        ConsumerSpec& consumer = group_.consumers[step.member];
        if (time - last > kLongestGap) {
            assumptions_ << tr("Quiet stretches are cut to 2 min.");
        }
        now_ = roundedToSeconds(now_ + std::min(time - std::exchange(last, time), kLongestGap) - 500ms);
        if (started.insert(step.member).second) {
            consumer.start = now_;
            continue;
        }
        now_ = std::max(now_, consumer.start + kSettling);
        act(step.signal == ProcessSignal::Start ? 1s : 0s, Signal{step.signal, consumer.name});
        if (step.startsSilence) {
            now_ += configOf(consumer).sessionTimeout + 5s;
            assumptions_ << filled(
                step.signal == ProcessSignal::Kill
                    ? tr("%1 fell silent because it was killed.")
                    : tr("%1 fell silent because it was frozen for 5 s longer than its session."),
                consumer.name);
        }
    }
    if (steps.size() > kMostSteps) {
        assumptions_ << filled(tr("Only the first %1 starts and ends of members are played."), kMostSteps);
    }
}

void IncidentStaging::stageCause(const Finding& finding) {
    const auto killBroker = [this](Target target, const QString& assumption) {
        act(kSettling, Signal{ProcessSignal::Kill, std::move(target)});
        assumptions_ << assumption;
    };
    if (finding.cause == Cause::PollTimeout) {
        slowDown(finding);
    } else if (finding.cause == Cause::StaticFenced) {
        duplicateInstance(finding);
    } else if (finding.cause == Cause::NoCommonAssignor) {
        splitStrategies(finding);
    } else if (finding.cause == Cause::CoordinatorUnavailable) {
        breakOffsetsTopic(finding);
    } else if (finding.cause == Cause::PositionReset) {
        losePosition(finding);
    } else if (finding.cause == Cause::CrashLoop) {
        poison();
    } else if (finding.cause == Cause::CoordinatorMoved) {
        killBroker(group_.id, tr("The coordinator moved because its broker was killed."));
    } else if (finding.cause == Cause::UnderReplicated && scenario_.actions.empty()) {
        killBroker(brokerName({2}), tr("Replicas fell out of sync because a broker was killed."));
    }
}

void IncidentStaging::slowDown(const Finding& finding) {
    Duration batchTime{};
    std::int64_t backlog = 0;
    const std::vector<ConsumerSpec*> slow = consumersOf(finding);
    for (ConsumerSpec* consumer : slow) {
        const ConsumerConfig config = configOf(*consumer);
        // A static member is only removed when its session has run out as well.
        const Duration wanted =
            (config.maxPollInterval * 7 / 5) + (config.instanceId ? config.sessionTimeout : 0s);
        consumer->processingTime = std::max<Duration>(wanted / config.maxPollRecords, 1ms);
        batchTime = std::max(batchTime, consumer->processingTime * config.maxPollRecords);
        backlog = std::max(backlog, 2 * config.maxPollRecords);
    }
    for (ProducerSpec& producer : scenario_.setup.producers) {
        producer.rate = std::min(
            producer.rate, std::max(std::floor(20 / toSeconds(slow.front()->processingTime)) / 100, 0.01));
    }
    const std::int64_t burst = std::min<std::int64_t>(backlog * std::ssize(group_.consumers), 1'000'000);
    act(kSettling, Produce{scenario_.setup.producers.front().name, burst});
    end_ = std::max(end_, now_ + (4 * batchTime));
    assumptions_ << filled(tr("A record takes %1, so that a full batch takes %2. A burst of %3 fills the "
                              "batches, and then %4 a second follow."),
                           slow.front()->processingTime, batchTime, Words::records(burst),
                           QString::number(scenario_.setup.producers.front().rate));
}

void IncidentStaging::duplicateInstance(const Finding& finding) {
    ConsumerSpec twin = *consumersOf(finding).front();
    const std::string instance =
        consumersOf(finding).front()->config.try_emplace("group.instance.id", twin.name).first->second;
    const auto hasIt = [&](const ConsumerSpec& consumer) {
        return configOf(consumer).instanceId == instance;
    };
    if (std::ranges::count_if(group_.consumers, hasIt) < 2) {
        now_ += kSettling;
        twin.name = unusedName(scenario_.setup, "twin");
        twin.start = now_;
        twin.config["group.instance.id"] = instance;
        twin.config.erase("client.id");
        group_.consumers.push_back(std::move(twin));
        assumptions_ << filled(tr("A second process starts with the instance id %1."), instance);
    }
}

void IncidentStaging::splitStrategies(const Finding& finding) {
    ConsumerSpec& refused = *consumersOf(finding).front();
    const std::vector<const Assignor*> own = configOf(refused).strategies;
    const auto sharesNone = [&](const ConsumerSpec& other) {
        return std::ranges::none_of(configOf(other).strategies,
                                    [&own](const Assignor* strategy) { return contains(own, strategy); });
    };
    if (std::ranges::any_of(group_.consumers, sharesNone) ||
        configOf(refused).groupType != GroupType::Classic) {
        return;
    }
    const std::string others = contains(own, findAssignor("roundrobin")) ? "sticky" : "roundrobin";
    refused.start = std::max(refused.start, kStart + kSettling);
    assumptions_ << filled(tr("The other members offer only %1."), others);
    const std::string name = refused.name;
    if (group_.consumers.size() == 1) {
        group_.consumers.push_back({.name = unusedName(scenario_.setup, "C")});
    }
    for (ConsumerSpec& consumer : group_.consumers) {
        if (consumer.name != name) {
            consumer.config[std::string(kStrategyKey)] = others;
        }
    }
}

void IncidentStaging::breakOffsetsTopic(const Finding& finding) {
    ClusterSpec& cluster = scenario_.setup.cluster;
    if (finding.circumstance == Circumstance::Offline || finding.circumstance == Circumstance::Unreachable) {
        cluster.config["offsets.topic.replication.factor"] = "1";
        act(kSettling, Signal{ProcessSignal::Kill, group_.id});
        assumptions_ << tr("__consumer_offsets has one replica, whose broker is killed.");
    } else if (finding.circumstance == Circumstance::BelowMinIsr ||
               finding.circumstance == Circumstance::Unknown) {
        cluster.config["min.insync.replicas"] = "3";
        act(kSettling, Signal{ProcessSignal::Stop, brokerName({2})});
        assumptions_ << tr("The brokers' min.insync.replicas is 3, and one broker stops.");
    } else {
        cluster.brokers = 1;
        cluster.config["offsets.topic.replication.factor"] = "3";
        for (TopicSpec& topic : scenario_.setup.topics) {
            topic.replicationFactor = 1;
        }
        assumptions_ << tr("Instead of that, there is one broker and one replica, while "
                           "offsets.topic.replication.factor is 3.");
    }
}

void IncidentStaging::losePosition(const Finding& finding) {
    Config& brokers = scenario_.setup.cluster.config;
    const bool hasExpired = finding.circumstance == Circumstance::Expired;
    if (hasExpired) {
        brokers["offsets.retention.minutes"] = "1";
        brokers["offsets.retention.check.interval.ms"] = "10000";
    } else {
        brokers["log.retention.check.interval.ms"] = "5000";
        for (TopicSpec& topic : scenario_.setup.topics) {
            topic.config = overlaid(topic.config, {{"retention.ms", "40000"}, {"segment.ms", "10000"}});
        }
    }
    now_ += kSettling;
    for (const auto& [wait, signal] : {std::pair(0s, ProcessSignal::Stop), {90s, ProcessSignal::Start}}) {
        now_ += wait;
        for (const ConsumerSpec& consumer : group_.consumers) {
            act(0s, Signal{signal, consumer.name});
        }
    }
    assumptions_ << (hasExpired ? tr("The group is away for 90 s, and offsets are kept for only 1 min.")
                                : tr("The group is away for 90 s, and records are kept for only 40 s."));
}

void IncidentStaging::poison() {
    for (ConsumerSpec& consumer : group_.consumers) {
        consumer.restartAfter = 5s;
    }
    act(kSettling, Produce{.producer = scenario_.setup.producers.front().name, .isPoison = true});
    end_ = std::max(end_, now_ + (4 * configOf(group_.consumers.front()).sessionTimeout));
    assumptions_ << tr("A consumer crashes on the record, and is started again after 5 s.");
}

void IncidentStaging::act(Duration after, Action action) {
    now_ += after;
    addAction(scenario_, now_, std::move(action));
}

std::vector<ConsumerSpec*> IncidentStaging::consumersOf(const Finding& finding) {
    std::vector<ConsumerSpec*> named;
    for (ConsumerSpec& consumer : group_.consumers) {
        if (finding.members.contains(configOf(consumer).clientId)) {
            named.push_back(&consumer);
        }
    }
    return named.empty() ? std::vector{&group_.consumers.front()} : named;
}

ConsumerConfig IncidentStaging::configOf(const ConsumerSpec& consumer) const {
    const ClusterSpec& cluster = scenario_.setup.cluster;
    ConsumerConfig config = withGroupDefaults(consumer, group_).configUnder(*cluster.kafka);
    if (config.groupType == GroupType::Consumer) {
        config.sessionTimeout = cluster.reader().millis(infoOf(GroupType::Consumer).sessionTimeoutKey);
    }
    return config;
}

} // namespace lab
