#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::ElementsAre;

World produce(int partitions, const QString& producer, const QString& actions, Duration until) {
    return Classroom{.partitions = partitions, .producer = producer, .consumers = "", .actions = actions}
        .runTo(until);
}

ProductionTotals totalsOf(const World& world) {
    return world.ledger().totalsOf(world.names().nodes.at("P0"));
}

std::vector<std::int64_t> batchSizes(const World& world) {
    std::vector<std::int64_t> sizes;
    for (const StoredBatch& stored : world.leaderReplica({kFirstUserTopic, 0})->log().segment(0).batches()) {
        sizes.push_back(stored.batch->recordCount());
    }
    return sizes;
}

TEST(Producer, DealsRecordsOverThePartitionsAtItsRate) {
    const World world = produce(3, "rate: 2.5", "{at: 4s, do: set, target: P0, rate: 0}", 10s);
    EXPECT_THAT(highWatermarks(world), ElementsAre(4, 3, 3));
    EXPECT_EQ(totalsOf(world).acked, 10);
}

TEST(Producer, AKeyAlwaysGoesToThePartitionOfItsHash) {
    // murmur2("abc") is 479470107, which leaves 2 when divided by 5.
    const World world = produce(5, "rate: 0", "{at: 1s, do: produce, target: P0, count: 9, key: abc}", 2s);
    EXPECT_THAT(highWatermarks(world), ElementsAre(0, 0, 9, 0, 0));
}

TEST(Producer, LingerGathersRecordsIntoBatches) {
    EXPECT_THAT(batchSizes(produce(1, "rate: 10, config: {linger.ms: 450}", "", 1200ms)), ElementsAre(5, 5));
}

TEST(Producer, BatchSizeSplitsABurst) {
    const World world =
        produce(1, "config: {batch.size: 500}", "{at: 1s, do: produce, target: P0, count: 10}", 2s);
    EXPECT_THAT(batchSizes(world), ElementsAre(4, 4, 2));
}

TEST(Producer, ABurstLargerThanItsBufferStillGoesOut) {
    for (const QString acks : {"0", "1", "all"}) {
        const World world = produce(3, "config: {buffer.memory: 2000, acks: " + acks + "}",
                                    "{at: 1s, do: produce, target: P0, count: 900}", 5s);
        EXPECT_THAT(highWatermarks(world), ElementsAre(300, 300, 300)) << acks.toStdString();
    }
}

TEST(Producer, AReadyBatchTakesTheOtherPartitionsOfItsBrokerAlong) {
    // Partitions 0 and 3 have the same leader, and partition 1 has another.
    const World world = produce(4, "config: {linger.ms: 1000}",
                                "{at: 1s, do: produce, target: P0, partition: 0}, {at: 1900ms, do: produce, "
                                "target: P0, partition: 3}, "
                                "{at: 1900ms, do: produce, target: P0, partition: 1}",
                                2100ms);
    ASSERT_EQ(world.metadata().leaderOf({kFirstUserTopic, 0}),
              world.metadata().leaderOf({kFirstUserTopic, 3}));
    EXPECT_THAT(highWatermarks(world), ElementsAre(1, 0, 0, 1));
    EXPECT_EQ(totalsOf(world).requests, 1);
}

TEST(Producer, EachBatchTakesBatchSizeFromTheBuffer) {
    // Two small records use up the buffer. The third blocks, which sends the two without lingering.
    const World world = produce(3, "config: {linger.ms: 9000, batch.size: 10000, buffer.memory: 25000}",
                                "{at: 1s, do: produce, target: P0, count: 3}", 2s);
    EXPECT_THAT(highWatermarks(world), ElementsAre(1, 1, 0));
}

TEST(Producer, ASendThatBlocksForMaxBlockFails) {
    const World world =
        produce(1, "config: {max.block.ms: 2000}",
                "{at: 0s, do: cut, target: P0}, {at: 1s, do: produce, target: P0, count: 5}", 6s);
    EXPECT_EQ(totalsOf(world).failed, 2);
}

TEST(Producer, ARequestStaysWithinMaxRequestSize) {
    const auto requestsWith = [](const QString& size) {
        return totalsOf(produce(12, "config: {max.request.size: " + size + "}",
                                "{at: 1s, do: produce, target: P0, count: 12}", 2s))
            .requests;
    };
    EXPECT_EQ(requestsWith("1000"), 3);
    EXPECT_EQ(requestsWith("400"), 6);
    EXPECT_EQ(requestsWith("100"), 0);
}

TEST(Producer, ABatchThatIsTooLargeIsSplit) {
    Classroom classroom{.partitions = 1,
                        .consumers = "",
                        .actions = "{at: 1s, do: produce, target: P0, count: 40}",
                        .topic = "max.message.bytes: 1500",
                        .kafka = "4.2"};
    const World halved = classroom.runTo(2s);
    EXPECT_EQ(totalsOf(halved).acked, 40);
    EXPECT_THAT(batchSizes(halved), testing::Each(testing::Le(13)));

    // Kafka 3.9 splits only to batch.size, which the batch is below already (KAFKA-8350).
    classroom.kafka = "3.9";
    classroom.producer = "config: {delivery.timeout.ms: 3000, request.timeout.ms: 1000}";
    EXPECT_EQ(totalsOf(classroom.runTo(3s)).failed, 0);
    EXPECT_EQ(totalsOf(classroom.runTo(5s)).failed, 40);
}

TEST(Producer, StopDeliversWhatLingers) {
    const World world =
        produce(1, "config: {linger.ms: 60000}",
                "{at: 1s, do: produce, target: P0, count: 3}, {at: 2s, do: stop, target: P0}", 3s);
    EXPECT_EQ(totalsOf(world).acked, 3);
}

/// A first record opens the connection. The next request gets through, and the link is cut before its answer.
World loseAnAnswer(const QString& idempotence) {
    return produce(1, "config: {request.timeout.ms: 1000, enable.idempotence: " + idempotence + "}",
                   "{at: 0s, do: produce, target: P0}, {at: 1s, do: produce, target: P0, count: 5},"
                   "{at: 1s, do: cut, target: P0}, {at: 5s, do: heal, target: P0}",
                   10s);
}

TEST(Producer, ARetryIsStoredTwiceUnlessItIsIdempotent) {
    EXPECT_THAT(highWatermarks(loseAnAnswer("false")), ElementsAre(1 + 10));
    EXPECT_THAT(highWatermarks(loseAnAnswer("true")), ElementsAre(1 + 5));
    EXPECT_THAT(errorsOf(loseAnAnswer("true"), "P0"), ElementsAre(ErrorCode::RequestTimedOut));
}

TEST(Producer, RecordsFailAtTheDeliveryTimeoutAndLaterOnesSucceed) {
    const World world =
        produce(1, "config: {request.timeout.ms: 1000, delivery.timeout.ms: 3000}",
                "{at: 1s, do: cut, target: P0}, {at: 2s, do: produce, target: P0, count: 5},"
                "{at: 10s, do: heal, target: P0}, {at: 12s, do: produce, target: P0, count: 2}",
                15s);
    EXPECT_EQ(totalsOf(world).failed, 5);
    EXPECT_EQ(totalsOf(world).acked, 2);
    EXPECT_THAT(highWatermarks(world), ElementsAre(2));
}

/// The answer to one batch is lost. By the time of the retry, the next leader has stored so many later
/// batches that it no longer recognizes the duplicate.
TEST(Producer, ABatchThatItsLeaderHasForgottenExpiresAndIsNotWrittenAgain) {
    const World world =
        produce(2, "config: {metadata.max.age.ms: 1000}",
                "{at: 0s, do: produce, target: P0, count: 2},"
                "{at: 1500ms, do: produce, target: P0, count: 5, partition: 0},"
                "{at: 1500ms, do: cut, target: P0, from: broker-0},"
                "{at: 1600ms, do: stop, target: broker-0},"
                "{at: 5s, do: set, target: P0, rate: 2}, {at: 20s, do: set, target: P0, rate: 0}",
                4min);
    EXPECT_THAT(errorsOf(world, "P0"), testing::Contains(ErrorCode::OutOfOrderSequenceNumber));
    EXPECT_EQ(totalsOf(world).failed, 5);
    EXPECT_THAT(highWatermarks(world), ElementsAre(1 + 5 + 15, 1 + 15));
}

/// A refused batch leaves a gap in the sequence numbers of first-0, so the producer bumps its epoch. It has
/// one epoch for all partitions, so first-1 gets the new epoch too.
TEST(Producer, HasOneEpochForAllPartitions) {
    const QString tooLarge(1000, 'x');
    const World world = Classroom{.partitions = 2,
                                  .consumers = "",
                                  .actions = "{at: 1s, do: produce, target: P0, count: 2},"
                                             "{at: 2s, do: produce, target: P0, partition: 0, value: " +
                                             tooLarge +
                                             "},"
                                             "{at: 3s, do: produce, target: P0, count: 2}",
                                  .topic = "max.message.bytes: 1000"}
                            .runTo(5s);
    EXPECT_EQ(totalsOf(world).failed, 1);
    for (const TopicPartition partition : world.metadata().partitionsOf({kFirstUserTopic})) {
        std::vector<std::pair<std::int32_t, std::int32_t>> numbers;
        for (const StoredBatch& stored : world.leaderReplica(partition)->log().segment(0).batches()) {
            numbers.emplace_back(stored.batch->sequence().epoch, stored.batch->sequence().baseSequence);
        }
        EXPECT_THAT(numbers, ElementsAre(std::pair(0, 0), std::pair(1, 0)));
    }
}

TEST(Producer, UsesAddedPartitionsOnlyAfterAMetadataRefresh) {
    const QString growth = "{at: 1s, do: add-partitions, topic: first, partitions: 2}";
    EXPECT_EQ(
        highWatermarks(produce(1, "rate: 10, config: {metadata.max.age.ms: 10000}", growth, 10s)).back(), 0);
    EXPECT_GT(
        highWatermarks(produce(1, "rate: 10, config: {metadata.max.age.ms: 10000}", growth, 12s)).back(), 5);
}

} // namespace
} // namespace lab::test
