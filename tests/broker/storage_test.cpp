#include "broker/core/bytes.h"
#include "broker/kafka/coordinator/group/common/stored_groups.h"
#include "broker/kafka/storage/file_format.h"
#include "tests/support/batches.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::ElementsAre;

constexpr TopicPartition kFirstPartition{kFirstUserTopic, 0};

/// Reads a real partition's batches, and appends them to a log as a follower would.
PartitionLog replayed(const QDir& folder, const Config& settings) {
    PartitionLog log;
    for (const QFileInfo& file : folder.entryInfoList({"*.log"})) {
        for (const StoredBatch& stored : decodeBatches(readBytes(file.filePath()))) {
            log.append(stored, TopicConfig::of(KafkaVersion::oldest(), {}, settings));
        }
    }
    return log;
}

void expectSameFiles(const PartitionLog& log, const QDir& folder) {
    ASSERT_EQ(log.segmentCount(), static_cast<std::size_t>(folder.entryList({"*.log"}).size()));
    for (std::size_t number = 0; number < log.segmentCount(); ++number) {
        const Segment& segment = log.segment(number);
        const QString stem = folder.filePath(QString::fromStdString(fileStemOf(segment)));
        std::string bytes;
        for (const StoredBatch& stored : segment.batches()) {
            bytes += encodeBatch(stored);
        }
        const SegmentIndex index(segment, 4096);
        EXPECT_EQ(bytes, readBytes(stem + ".log"));
        EXPECT_EQ(segment.sizeInBytes(), std::ssize(bytes));
        EXPECT_EQ(encodeOffsetIndex(index, segment.baseOffset()), readBytes(stem + ".index"));
        EXPECT_EQ(encodeTimeIndex(index, segment.baseOffset(), {}), readBytes(stem + ".timeindex"));
        EXPECT_EQ(encodeTransactionIndex(log, number),
                  QFile::exists(stem + ".txnindex") ? readBytes(stem + ".txnindex") : "");
    }
}

const PartitionLog& firstLogOf(const World& world) {
    return world.leaderReplica(kFirstPartition)->log();
}

std::vector<std::pair<Offset, std::string>> keysOf(const PartitionLog& log) {
    std::vector<std::pair<Offset, std::string>> keys;
    for (std::size_t number = 0; number < log.segmentCount(); ++number) {
        for (const StoredBatch& stored : log.segment(number).batches()) {
            for (const Record& record : stored.batch->records()) {
                keys.emplace_back(stored.offsetOf(record), record.key().value_or(""));
            }
        }
    }
    return keys;
}

TEST(RealFiles, TheSameBatchesRollAndAreIndexedAsInKafka) {
    const QDir folder(sourcePath("tests/data/logs/seg-0"));
    const PartitionLog log = replayed(folder, {{"segment.bytes", "16384"}});
    EXPECT_EQ(log.endOffset(), 400);
    EXPECT_EQ(log.segment(0).batches()[1].batch->records()[0].key(), "key-1");
    expectSameFiles(log, folder);
    EXPECT_EQ(encodeLeaderEpochs(log), readBytes(folder.filePath("leader-epoch-checkpoint")));
}

TEST(RealFiles, TheOffsetsTopicIsWrittenBackByteForByte) {
    const QDir folder(sourcePath("tests/data/logs/__consumer_offsets-48"));
    expectSameFiles(replayed(folder, {}), folder);
}

TEST(RealFiles, TransactionsAreWrittenBackByteForByte) {
    const QDir folder(sourcePath("tests/data/logs/txn-0"));
    const PartitionLog log = replayed(folder, {});
    expectSameFiles(log, folder);
    EXPECT_EQ(log.lastStableOffset(log.endOffset()), 14);
    EXPECT_EQ(log.transactions().abortedBetween(0, log.endOffset()).size(), 2U);

    // A marker that the lab makes itself has the same bytes as Kafka's.
    StoredBatch marker = *log.batchHolding(7);
    const std::string real = encodeBatch(marker);
    marker.batch =
        TransactionMarker{{{3}, 2}, TransactionResult::Abort, {0}}.toBatch(marker.batch->maxTimestamp());
    EXPECT_EQ(encodeBatch(marker), real);
}

TEST(RealFiles, TheTimeIndexCountsFromTheSameUnixTimeAsTheLog) {
    constexpr Duration kUnixTimeAtStart{1'700'000'000'000};
    const PartitionLog log = replayed(QDir(sourcePath("tests/data/logs/seg-0")), {});
    const SegmentIndex index(log.segment(0), 4096);
    const std::string plain = encodeTimeIndex(index, 0, {});
    const std::string shifted = encodeTimeIndex(index, 0, kUnixTimeAtStart);
    EXPECT_EQ(ByteReader(shifted).int64() - ByteReader(plain).int64(), kUnixTimeAtStart.count());
}

TEST(RealFiles, DamageIsNoticed) {
    std::string bytes = readBytes(sourcePath("tests/data/logs/seg-0/00000000000000000000.log"));
    EXPECT_THROW(decodeBatches(bytes.substr(0, 100)), MalformedData);
    bytes[100] ^= 1;
    EXPECT_THROW(decodeBatches(bytes), MalformedData);
}

TEST(RealFiles, ALookupScansFromTheEntryBeforeTheOffset) {
    const PartitionLog log =
        replayed(QDir(sourcePath("tests/data/logs/seg-0")), {{"segment.bytes", "16384"}});
    for (Offset offset = 0; offset < log.endOffset(); ++offset) {
        const Segment& segment = log.segment(log.segmentHolding(offset));
        const OffsetLookup lookup(segment, SegmentIndex(segment, 4096), offset);
        const ChunkedList<StoredBatch>& batches = segment.batches();
        ASSERT_EQ(batches[lookup.found].recordsBetween(offset, offset + 1).size(), 1U) << offset;
        ASSERT_LE(lookup.firstScanned, lookup.found);
        ASSERT_LT(batches[lookup.found].position - batches[lookup.firstScanned].position, 2 * 4096);
    }
}

TEST(Retention, BySizeLeavesAtLeastTheLimit) {
    const World world = Classroom{.partitions = 1,
                                  .producer = "rate: 10",
                                  .consumers = "",
                                  .topic = "segment.bytes: 1700, retention.bytes: 5000"}
                            .runTo(30s);
    EXPECT_THAT(firstLogOf(world).sizeInBytes(), testing::AllOf(testing::Ge(5000), testing::Lt(5000 + 1700)));
    EXPECT_EQ(world.ledger().storedRecords(), firstLogOf(world).recordCount());
}

TEST(Retention, AnExpiredActiveSegmentGoesTooAndOffsetsGoOn) {
    const World world =
        Classroom{
            .partitions = 1,
            .consumers = "",
            .actions =
                "{at: 1s, do: produce, target: P0, count: 5}, {at: 31s, do: produce, target: P0, key: k}",
            .topic = "retention.ms: 1000"}
            .runTo(32s);
    EXPECT_THAT(keysOf(firstLogOf(world)), ElementsAre(std::pair(5, "k")));
}

TEST(Retention, AFollowerThatMissedTheDeletedPartStartsAtTheLeadersStart) {
    const World world =
        Classroom{.partitions = 1,
                  .producer = "rate: 10",
                  .consumers = "",
                  .actions = "{at: 1s, do: stop, target: broker-2}, {at: 31s, do: start, target: broker-2}",
                  .topic = "segment.ms: 5000, retention.ms: 10000"}
            .runTo(35s);
    EXPECT_GT(firstLogOf(world).startOffset(), 100);
    EXPECT_EQ(world.broker({2}).replicas().find(kFirstPartition)->log().startOffset(),
              firstLogOf(world).startOffset());
    EXPECT_EQ(world.metadata().find(kFirstPartition)->isr.size(), 3U);
}

TEST(Retention, AFollowerDeletesWhatItsLeaderHasBeforeItsOwnNextCheck) {
    const World world =
        Classroom{.partitions = 1,
                  .producer = "rate: 10",
                  .consumers = "",
                  .actions = "{at: 10s, do: stop, target: broker-2}, {at: 15s, do: start, target: broker-2}",
                  .topic = "segment.ms: 5000, retention.ms: 10000"}
            .runTo(32s);
    EXPECT_GT(firstLogOf(world).startOffset(), 100);
    EXPECT_EQ(world.broker({2}).replicas().find(kFirstPartition)->log().startOffset(),
              firstLogOf(world).startOffset());
}

TEST(Compaction, ATombstoneOutlivesItsKeyForAWhile) {
    const auto keysAt = [](Duration time) {
        World world(example("compaction"));
        world.advanceTo(kStart + time);
        std::vector<std::pair<Offset, std::string>> keys = keysOf(firstLogOf(world));
        std::erase_if(keys, [](const auto& entry) { return entry.second.starts_with("k"); });
        return keys;
    };
    EXPECT_THAT(keysAt(41s), ElementsAre(std::pair(3, "alice"), std::pair(6, "bob"), std::pair(42, "bob")));
    EXPECT_THAT(keysAt(61s), ElementsAre(std::pair(3, "alice"), std::pair(42, "bob")));
    EXPECT_THAT(keysAt(120s), ElementsAre(std::pair(3, "alice")));
}

TEST(Compaction, ARecordWithoutAKeyIsRefused) {
    const World world = Classroom{.consumers = "",
                                  .actions = "{at: 1s, do: produce, target: P0}",
                                  .topic = "cleanup.policy: compact"}
                            .runTo(2s);
    EXPECT_THAT(errorsOf(world, "P0"), ElementsAre(ErrorCode::InvalidRecord));
}

TEST(Compaction, ANewCoordinatorReadsACompactedOffsetsLog) {
    const World world = Classroom{.producer = "rate: 10",
                                  .cluster = "offsets.topic.segment.bytes: 2000",
                                  .actions = "{at: 200s, do: kill, target: coordinator(test)}"}
                            .runTo(230s);
    const PartitionLog& log = world.leaderReplica(world.metadata().offsetsPartitionOf(kGroup))->log();
    EXPECT_LT(log.recordCount(), log.endOffset() / 4);
    EXPECT_EQ(world.group(kGroup)->membership().generation(), Generation{1});
    EXPECT_EQ(readGroups(log, world.names()).at(kGroup).commits.size(), 7U);
    EXPECT_EQ(world.ledger().totalsOf(kGroup).duplicates, 0);
}

} // namespace

} // namespace lab::test
