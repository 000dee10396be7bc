#include "broker/core/java.h"
#include "broker/kafka/controller/placement.h"
#include "broker/kafka/coordinator/group/common/offsets_records.h"
#include "tests/support/fixtures.h"

#include <QStringList>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace lab::test {
namespace {

std::string fromHex(const nlohmann::json& hex) {
    return QByteArray::fromHex(QByteArray::fromStdString(hex.get<std::string>())).toStdString();
}

std::vector<nlohmann::json> measuredRecords() {
    std::vector<nlohmann::json> records;
    for (const QString& line :
         readFile(sourcePath("tests/data/offsets-records.jsonl")).split('\n', Qt::SkipEmptyParts)) {
        records.push_back(nlohmann::json::parse(line.toStdString()));
    }
    return records;
}

TEST(KafkaRules, TheGroupIdChoosesTheOffsetsPartition) {
    const World world = Classroom().runTo(0s);
    const std::map<std::string, int> measured{
        {"test", 48}, {"inventory", 10}, {"polygenelubricants", 0}, {"订单组", 31}, {"组😀", 21}};
    for (const auto& [id, partition] : measured) {
        EXPECT_EQ(world.metadata().offsetsPartitionOf({id}).partition, partition) << id;
    }
}

TEST(KafkaRules, NamesCompareByUtf16CodeUnits) {
    EXPECT_TRUE(java::less("C10", "C2"));
    EXPECT_TRUE(java::less("😀", "Ａ"));
    EXPECT_FALSE(java::less("Ａ", "😀"));
}

TEST(KafkaRules, Murmur2GivesKafkasValues) {
    EXPECT_EQ(java::murmur2("21"), -973932308);
    EXPECT_EQ(java::murmur2("foobar"), -790332482);
    EXPECT_EQ(java::murmur2("a-little-bit-long-string"), -985981536);
    EXPECT_EQ(java::murmur2("abc"), 479470107);
}

TEST(KafkaRules, PlacementIsStaggered) {
    const auto brokers = [](int first, int second, int third) {
        return std::vector<BrokerId>{{first}, {second}, {third}};
    };
    EXPECT_EQ(placeReplicas(0, 3, firstBrokers(4)), brokers(0, 1, 2));
    EXPECT_EQ(placeReplicas(4, 3, firstBrokers(4)), brokers(0, 2, 3));
    EXPECT_EQ(placeReplicas(9, 3, firstBrokers(4)), brokers(1, 0, 2));
    EXPECT_EQ(placeReplicas(5, 1, firstBrokers(1)), std::vector{BrokerId{0}});
}

TEST(KafkaRules, OffsetsRecordsSurviveDecodingAndEncodingByteForByte) {
    const std::vector<nlohmann::json> records = measuredRecords();
    ASSERT_GT(records.size(), 20U);
    for (const nlohmann::json& record : records) {
        const OffsetsKey key = decodeOffsetsKey(fromHex(record["key_hex"]));
        EXPECT_EQ(key.group.value, "test");
        EXPECT_EQ(encode(key), fromHex(record["key_hex"]));
        if (record["value_hex"].is_null()) {
            continue;
        }
        const std::string value = fromHex(record["value_hex"]);
        EXPECT_EQ(key.partition ? encode(decodeOffsetCommit(value)) : encode(decodeGroupMetadata(value)),
                  value);
        if (key.partition) {
            EXPECT_EQ(decodeOffsetCommit(value).offset, record["value"]["offset"]);
        }
    }
}

TEST(KafkaRules, SubscriptionsAndAssignmentsHaveKafkasBytes) {
    const nlohmann::json member = measuredRecords().front()["value"]["members"][0];
    Names names;
    const TopicId topic = names.topics.intern("atguigu");
    EXPECT_EQ(encodeSubscription({.topics = {topic}}, names), fromHex(member["subscription"]["hex"]));
    EXPECT_EQ(encodeAssignment({{topic, 0}, {topic, 1}}, names), fromHex(member["assignment"]["hex"]));
}

TEST(KafkaRules, BatchesHaveTheSizesThatKafkaLogged) {
    const std::vector<nlohmann::json> records = measuredRecords();
    const auto sizeOf = [&](std::initializer_list<std::size_t> offsets) {
        RecordBatch batch;
        for (const std::size_t offset : offsets) {
            const Payload payload{fromHex(records[offset]["key_hex"]), fromHex(records[offset]["value_hex"])};
            batch.append({kStart, std::make_shared<const Payload>(payload)});
        }
        return batch.sizeInBytes();
    };
    EXPECT_EQ(sizeOf({0}), 289);
    EXPECT_EQ(sizeOf({1, 2}), 165);
}

} // namespace
} // namespace lab::test
