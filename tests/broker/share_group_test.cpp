#include "broker/kafka/assignors/simple.h"
#include "broker/kafka/coordinator/share/share_state_records.h"
#include "models/io/errors.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {

namespace {

using testing::ElementsAre;

constexpr TopicPartition kJobs{kFirstUserTopic, 0};

/// The share group `test` on a topic of one partition. Each field is a piece of YAML.
struct Workshop {
    QString consumers;
    QString actions;
    QString cluster;

    Scenario scenario() const {
        return parse(filled(R"(version: 1
cluster: {kafka: 4.2, config: {%1}}
topics: [{name: jobs, replicas: [[0, 1, 2]]}]
producers: [{name: P0, topic: jobs, config: {linger.ms: 100}}]
groups:
  - {id: test, type: share, topics: [jobs], group-config: {share.auto.offset.reset: earliest}, consumers: [%2]}
actions: [%3])",
                            cluster, consumers, actions));
    }
    World runTo(Duration time) const { return test::runTo(scenario(), time); }
};

const QString kStuckAndLate = "{name: stuck, processing-time: 10m}, {name: late, start: 12s}";
const QString kTwentyRecords = "{at: 10s, do: produce, target: P0, count: 20}";

TEST(SimpleAssignor, GivesEveryPartitionEquallyManyMembersAndEvensOutTheLoads) {
    for (std::int32_t partitions = 1; partitions <= 7; ++partitions) {
        AssignorInput input{.topics = {{"jobs", partitions}}};
        for (std::int32_t members = 1; members <= 9; ++members) {
            input.members.push_back({.id = {std::to_string(members)}, .topics = {TopicId{0}}});
            const Assignment assignment = assignSimple(input);
            std::vector<std::int32_t> readers(static_cast<std::size_t>(partitions));
            for (std::size_t member = 0; member < assignment.size(); ++member) {
                input.members[member].owned = assignment[member];
                for (const TopicPartition partition : assignment[member]) {
                    ++readers[static_cast<std::size_t>(partition.partition)];
                }
            }
            const auto [least, most] = std::ranges::minmax(assignment, {}, &Partitions::size);
            EXPECT_THAT(readers, testing::Each((members + partitions - 1) / partitions));
            EXPECT_LE(most.size() - least.size(), 1)
                << members << " members, " << partitions << " partitions";
        }
    }
}

TEST(ShareGroup, GetsItsPartitionsWithTheSecondHeartbeat) {
    const auto callbacks = eventsOf<event::CallbackRan>(Workshop{.consumers = "W0"}.runTo(20s));
    ASSERT_EQ(callbacks.size(), 1);
    EXPECT_EQ(std::chrono::round<std::chrono::seconds>(callbacks.front().first), 5s);
}

TEST(ShareGroup, AKilledMembersRecordsAreFreeAtOnceAndAFrozenOnesWhenTheLockEnds) {
    for (const auto& [verb, cause, freedAt] : {std::tuple("kill", DeliveryFailure::SessionClosed, 20s),
                                               std::tuple("freeze", DeliveryFailure::LockExpired, 40s)}) {
        const World world =
            Workshop{kStuckAndLate, filled("%1, {at: 20s, do: %2, target: stuck}", kTwentyRecords, verb)}
                .runTo(45s);
        const auto failures = eventsOf<event::DeliveryFailed>(world);
        ASSERT_EQ(failures.size(), 1) << verb;
        EXPECT_EQ(std::chrono::round<std::chrono::seconds>(failures.front().first), freedAt);
        EXPECT_EQ(failures.front().second.cause, cause);
        EXPECT_EQ(world.ledger().totalsOf(kGroup).redelivered, 20);
        EXPECT_EQ(world.sharePartition(kGroup, kJobs)->startOffset(), 20);
    }
}

TEST(ShareGroup, AMemberThatCrashesOnOneRecordLosesOnlyThatOne) {
    const World world =
        Workshop{.consumers = "{name: W0, restart-after: 1s}",
                 .actions = "{at: 10s, do: produce, target: P0, count: 2}, {at: 10s, do: produce, target: "
                            "P0, poison: true}, {at: 10s, do: produce, target: P0, count: 3}",
                 .cluster = "group.share.delivery.count.limit: 3"}
            .runTo(60s);
    const ConsumptionTotals totals = world.ledger().totalsOf(kGroup);
    EXPECT_EQ(eventsOf<event::ProcessingFailed>(world).size(), 3);
    EXPECT_EQ(totals.processed - totals.duplicates, 5);
    EXPECT_EQ(totals.archived, 1);
}

TEST(ShareGroup, StopsAtTheEndOfItsWindow) {
    const World world = Workshop{kStuckAndLate, kTwentyRecords + ", {at: 20s, do: set, target: P0, rate: 9}",
                                 "group.share.partition.max.record.locks: 100"}
                            .runTo(38s);
    EXPECT_EQ(world.sharePartition(kGroup, kJobs)->startOffset(), 0);
    EXPECT_EQ(world.sharePartition(kGroup, kJobs)->endOffset(), 100);
}

TEST(ShareGroup, ANewLeaderOffersWhatWasLockedAndNotWhatWasAcknowledged) {
    const World world =
        Workshop{kStuckAndLate,
                 kTwentyRecords +
                     ", {at: 18s, do: produce, target: P0, count: 5}, {at: 20s, do: stop, target: broker-0}"}
            .runTo(30s);
    const ConsumptionTotals totals = world.ledger().totalsOf(kGroup);
    EXPECT_EQ(totals.processed, 25);
    EXPECT_EQ(totals.duplicates, 0);
    EXPECT_EQ(totals.redelivered, 20);
}

TEST(ShareGroup, TheStoredStartOffsetTrailsTheLeaders) {
    const World world =
        Workshop{"W0", kTwentyRecords + ", {at: 12s, do: produce, target: P0, count: 10}"}.runTo(15s);
    EXPECT_EQ(world.sharePartition(kGroup, kJobs)->startOffset(), 30);
    EXPECT_EQ(world.storedShareState(kGroup, kJobs)->startOffset, 20);
}

TEST(ShareGroup, AFetchStopsAtItsLimitOfBytes) {
    const World world =
        Workshop{.consumers = "{name: stuck, start: 12s, processing-time: 10m, config: {fetch.max.bytes: 0}}",
                 .actions = kTwentyRecords + ", {at: 11s, do: produce, target: P0, count: 5}"}
            .runTo(20s);
    EXPECT_EQ(world.sharePartition(kGroup, kJobs)->firstAvailable(), 20);
}

TEST(ShareState, WritesMergeAlikeInAnyOrder) {
    using enum DeliveryState;
    const ShareState released{0, {{0, 10, Available, 1}}};
    const ShareState accepted{2, {{4, 6, Acknowledged, 2}}};
    for (auto [state, update] : {std::pair(released, accepted), std::pair(accepted, released)}) {
        state.merge(update);
        EXPECT_EQ(state.startOffset, 2);
        EXPECT_THAT(state.batches,
                    ElementsAre(StateBatch{2, 4, Available, 1}, StateBatch{4, 6, Acknowledged, 2},
                                StateBatch{6, 10, Available, 1}));
    }
}

TEST(ShareGroup, RefusesWhatOnlyAConsumerGroupHas) {
    const std::vector<std::pair<Workshop, const char*>> cases{
        {{"{name: W0, config: {auto.offset.reset: earliest}}"}, "put share.auto.offset.reset into"},
        {{"W0", "{at: 1s, do: set, target: W0, config: {group.protocol: consumer}}"},
         "does not start with group.protocol"},
        {{"{name: W0, commit: never}"}, "has no commits"},
        {{"W0", "{at: 1s, do: reset-offsets, group: test, to: 0}"},
         "reset its start offsets with kafka-share-groups"},
    };
    for (const auto& [workshop, cause] : cases) {
        EXPECT_THAT([bad = workshop] { bad.scenario(); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
    }
}

} // namespace

} // namespace lab::test
