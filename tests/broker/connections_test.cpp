#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Returns all messages between the client and broker-0 until `end`.
std::vector<Delivery> messagesOf(const QString& yaml, const std::string& client, Duration end) {
    World world(parse(yaml));
    world.tap({world.names().nodes.at(client), nodeOf({0})});
    world.advanceTo(kStart + end);
    return world.takeTapped();
}

TEST(Connection, CarriesNothingBeforeApiVersionsIsAnswered) {
    std::set<CorrelationId> answered;
    std::map<ConnectionId, CorrelationId> handshakes;
    for (const Delivery& message : messagesOf(Classroom{.producer = "rate: 5"}.yaml(), "C0", 10s)) {
        const auto* request = std::get_if<Request>(&message.content);
        if (request == nullptr) {
            answered.insert(std::get<Response>(message.content).correlation);
        } else if (request->as<ApiVersionsRequest>() != nullptr) {
            handshakes[request->replyTo.connection.value()] = request->replyTo.correlation;
        } else {
            EXPECT_TRUE(answered.contains(handshakes.at(request->replyTo.connection.value())));
        }
    }
    EXPECT_GE(handshakes.size(), 2U);
}

TEST(Connection, ALeaveGroupWaitsBehindAHeldJoinGroup) {
    const World world =
        Classroom{.config = "session.timeout.ms: 20000",
                  .consumers = "C0, C1, {name: C2, start: 26s}",
                  .actions = "{at: 24s, do: freeze, target: C1}, {at: 33s, do: stop, target: C2}"}
            .runTo(60s);
    const auto removals = eventsOf<event::MemberRemoved>(world);
    ASSERT_EQ(removals.size(), 2U);
    EXPECT_EQ(removals[0].second.reason, RemovalReason::SessionTimeout);
    EXPECT_EQ(removals[1].second.reason, RemovalReason::Left);
    EXPECT_EQ(removals[1].first, removals[0].first);
}

/// broker-0 leads both partitions, and holds a request for first-1 from 11 s until the link heals at 25 s.
World withHeldProduce(const QString& laterActions, Duration end) {
    return runTo(parse(filled(R"(version: 1
topics: [{name: first, replicas: [[0, 1], [0, 2]]}]
producers: [{name: P0, topic: first}]
actions:
  - {at: 10s, do: cut, target: broker-2, from: broker-0}
  - {at: 11s, do: produce, target: P0, partition: 1}
  - {at: 12s, do: produce, target: P0, partition: 0}
  - {at: 25s, do: heal, target: broker-2, from: broker-0}
%1)",
                              laterActions)),
                 end);
}

TEST(Connection, AHeldProduceStallsAHealthyPartitionOfTheSameLeader) {
    EXPECT_THAT(highWatermarks(withHeldProduce("", 24s)), ElementsAre(0, 0));
    EXPECT_THAT(highWatermarks(withHeldProduce("", 26s)), ElementsAre(1, 1));
}

TEST(Connection, ABrokerReadsOneMoreRequestAfterItsClientHasGone) {
    const QString laterActions = "  - {at: 13s, do: produce, target: P0, partition: 0}\n"
                                 "  - {at: 14s, do: kill, target: P0}";
    EXPECT_THAT(highWatermarks(withHeldProduce(laterActions, 30s)), ElementsAre(1, 1));
}

TEST(Connection, AFirstJoinToAFrozenCoordinatorEndsAtTheRequestTimeout) {
    const World world = Classroom{.config = "request.timeout.ms: 5000",
                                  .consumers = "{name: C0, start: 11s}",
                                  .actions = "{at: 10s, do: freeze, target: coordinator(test)}"}
                            .runTo(40s);
    const auto joins = eventsOf<event::MemberJoined>(world);
    ASSERT_EQ(joins.size(), 1U);
    EXPECT_LT(joins[0].first, eventsOf<event::LeadersChanged>(world).at(0).first + 6s);
}

TEST(Connection, Acks0SendsNothingOnANewConnectionToAFrozenLeader) {
    const World world = runTo(parse(R"(version: 1
topics: [{name: first, replicas: [[2]]}]
producers: [{name: P0, topic: first, config: {acks: 0, request.timeout.ms: 3000, delivery.timeout.ms: 5000}}]
actions:
  - {at: 5s, do: freeze, target: broker-2}
  - {at: 6s, do: produce, target: P0, count: 3})"),
                              20s);
    const ProductionTotals totals = world.ledger().totalsOf(world.names().nodes.at("P0"));
    EXPECT_EQ(totals.acked, 0);
    EXPECT_EQ(totals.failed, 3);
}

/// The consumers fetch from brokers 0 and 1, and have no reason to speak to broker-2.
TEST(Connection, AnyBrokerIsOneThatIsConnectedAlready) {
    Scenario scenario = parse(R"(version: 1
cluster: {config: {offsets.topic.num.partitions: 1}}
topics: [{name: first, replicas: [[0], [1], [0], [1]]}]
groups: [{id: test, topics: [first], config: {session.timeout.ms: 10000}, consumers: [C0, C1]}]
actions:
  - {at: 0s, do: reassign, partition: __consumer_offsets-0, replicas: [0]}
  - {at: 20s, do: reassign, partition: __consumer_offsets-0, replicas: [1]}
  - {at: 20s, do: freeze, target: broker-2})");
    for (scenario.setup.seed = 1; scenario.setup.seed <= 10; ++scenario.setup.seed) {
        const World world = runTo(scenario, 60s);
        EXPECT_EQ(world.coordinatorOf(kGroup), BrokerId{1});
        EXPECT_THAT(eventsOf<event::MemberRemoved>(world), IsEmpty()) << "seed " << scenario.setup.seed;
    }
}

TEST(Connection, RetriesWithoutAPauseDoNotPileUpWhileEveryBrokerIsDown) {
    const QString noPause = "retry.backoff.ms: 0, retry.backoff.max.ms: 0, metadata.max.age.ms: 0";
    World world = Classroom{.producer = "rate: 10, config: {" + noPause + "}",
                            .config = noPause,
                            .cluster = "replica.fetch.backoff.ms: 0",
                            .actions = "{at: 8s, do: kill, target: broker-0}, {at: 9s, do: kill, target: "
                                       "broker-1}, {at: 9s, do: kill, target: broker-2}"}
                      .runTo(9s);
    const std::size_t atFirst = world.network().pendingCount();
    while (world.now() < kStart + 60s) {
        world.step();
        ASSERT_LT(world.network().pendingCount(), atFirst + 100);
    }
}

TEST(Connection, AClientFindsTheClusterAgainWhenAllBrokersThatItKnewAreGone) {
    const World world = runTo(parse(R"(version: 1
cluster: {brokers: 2, down: [1]}
topics: [{name: first, replicas: [[0, 1]], config: {unclean.leader.election.enable: true}}]
producers: [{name: P0, topic: first}]
actions:
  - {at: 5s, do: kill, target: broker-0}
  - {at: 6s, do: start, target: broker-1}
  - {at: 7s, do: produce, target: P0, count: 3})"),
                              30s);
    EXPECT_THAT(highWatermarks(world), ElementsAre(3));
}

} // namespace
} // namespace lab::test
