#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;

constexpr const char* kRoundRobin =
    "placement: partitioner, config: {partitioner.class: RoundRobinPartitioner}";

World runProducer(int partitions, const QString& producer, const QString& actions, Duration until,
                  const QString& kafka = "4.2") {
    return Classroom{
        .partitions = partitions, .producer = producer, .consumers = "", .actions = actions, .kafka = kafka}
        .runTo(until);
}

/// The lengths of the runs of records that went to one partition, in the order in which they were sent.
std::vector<std::int64_t> turnsIn(const World& world) {
    std::map<std::int64_t, TopicPartition> places;
    for (const TopicPartition partition : world.metadata().partitionsOf({kFirstUserTopic})) {
        for (const StoredBatch& stored : world.leaderReplica(partition)->log().segment(0).batches()) {
            for (const Record& record : stored.batch->records()) {
                places[record.number] = partition;
            }
        }
    }
    std::vector<std::int64_t> turns;
    for (const auto& [number, partition] : places) {
        if (number == 0 || places.at(number - 1) != partition) {
            turns.push_back(0);
        }
        ++turns.back();
    }
    return turns;
}

// The lengths of turns in these tests were measured on Kafka 4.2.1.

TEST(Partitioner, ASlowProducerStaysUntilItsBatchesAddUpToBatchSize) {
    const World world = runProducer(
        500, "rate: 10, record-size: 10, placement: partitioner, config: {batch.size: 1024}", "", 4550ms);
    EXPECT_THAT(turnsIn(world), ElementsAre(14, 14, 14, 3));
}

TEST(Partitioner, ABusyProducerStaysForTwoBatches) {
    const World world = runProducer(500, "placement: partitioner, config: {batch.size: 2048}",
                                    "{at: 1s, do: produce, target: P0, count: 111}", 2s);
    // A turn ends with the first record past twice batch.size, which starts a third batch.
    EXPECT_THAT(turnsIn(world), ElementsAre(37, 37, 37));
}

TEST(Partitioner, StickyPassesOverPartitionsWithoutALeader) {
    const World world = runTo(parse(R"(
version: 1
cluster: {brokers: 2, down: [1]}
topics: [{name: first, replicas: [[1], [0], [1]]}]
producers: [{name: P0, topic: first, rate: 100, placement: partitioner, config: {batch.size: 200}}]
)"),
                              2050ms);
    EXPECT_GE(world.leaderReplica({kFirstUserTopic, 1})->highWatermark(), 200);
}

TEST(Partitioner, IgnoredKeysAreSticky) {
    const QString burst = "{at: 1s, do: produce, target: P0, count: 60}";
    EXPECT_THAT(
        highWatermarks(runProducer(3, "keys: 30, config: {partitioner.ignore.keys: true}", burst, 2s)),
        Contains(60));
    EXPECT_THAT(highWatermarks(runProducer(3, "keys: 30", burst, 2s)), Each(testing::Gt(0)));
}

TEST(Partitioner, RoundRobinSkipsForEachNewBatchOnlyInKafka3) {
    const QString producer = QString("rate: 10, keys: 1, ") + kRoundRobin;
    EXPECT_THAT(highWatermarks(runProducer(4, producer, "", 1250ms)), ElementsAre(3, 3, 3, 3));
    EXPECT_THAT(highWatermarks(runProducer(4, producer, "", 1250ms, "3.9")), ElementsAre(0, 6, 0, 6));
}

TEST(Partitioner, AHotKeyHasItsShareAndTheOthersTakeTurns) {
    const auto payload = std::make_shared<const Payload>(Payload{.keyCycle = 5, .hotKeyShare = 0.8});
    std::map<std::string, int> counts;
    for (std::int64_t number = 0; number < 100; ++number) {
        ++counts[*Record{kStart, payload, number}.key()];
    }
    EXPECT_EQ(counts, (std::map<std::string, int>{{"k0", 80}, {"k1", 5}, {"k2", 5}, {"k3", 5}, {"k4", 5}}));
}

TEST(Partitioner, AClassThatTheLabLacksStillOpensAndHasNoEffect) {
    const World world =
        runProducer(3, "keys: 1, config: {partitioner.class: com.example.Mine, max.block.ms: soon}",
                    "{at: 1s, do: produce, target: P0, count: 6}", 2s);
    EXPECT_THAT(highWatermarks(world), Contains(6));
}

} // namespace
} // namespace lab::test
