#include "broker/kafka/storage/batch_format.h"
#include "broker/net/bridge/record_intake.h"
#include "broker/net/wire/codec.h"
#include "tests/support/batches.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {
namespace {

using namespace std::string_literals;

struct Sample {
    std::string name;
    std::int32_t added = 7;
    std::vector<std::int16_t> numbers;

    void describe(auto& io) { io(name, wire::since(1, added), numbers); }
    bool operator==(const Sample&) const = default;
};

std::string written(Sample sample, wire::Version version, bool isFlexible) {
    ByteWriter out;
    wire::Writer(out, version, isFlexible)(sample);
    return out.take();
}

Sample readSample(const std::string& bytes, wire::Version version, bool isFlexible) {
    Sample sample;
    wire::Reader(bytes, version, isFlexible)(sample);
    return sample;
}

TEST(WireCodec, OneDescriptionGivesEveryVersion) {
    const Sample sample{"x", 1, {2}};
    EXPECT_EQ(written(sample, 0, false), "\0\1x\0\0\0\1\0\2"s);
    EXPECT_EQ(written(sample, 2, true), "\2x\0\0\0\1\2\0\2\0"s);
    EXPECT_EQ(readSample(written(sample, 2, true), 2, true), sample);
    EXPECT_EQ(readSample(written(sample, 0, false), 0, false).added, Sample().added);
}

TEST(WireCodec, UnknownTaggedFieldsAreSkipped) {
    const std::string bytes = "\2x\0\0\0\1\1\1\7\3xyz!"s;
    Sample sample;
    wire::Reader in(bytes, 2, true);
    in(sample);
    EXPECT_EQ(in.rest(), "!");
}

TEST(WireCodec, AMessageThatIsCutShortIsMalformed) {
    const std::string whole = written({"name", 1, {2, 3}}, 2, true);
    for (std::size_t size = 0; size < whole.size(); ++size) {
        EXPECT_THROW(readSample(whole.substr(0, size), 2, true), MalformedData) << size;
    }
}

std::string batchOfKafka() {
    const std::string log = readBytes(sourcePath("tests/data/logs/seg-0/00000000000000000000.log"));
    return encodeBatch(decodeBatches(log).front());
}

ErrorCode errorOfTaking(wire::RecordIntake& intake, const std::string& bytes) {
    std::int64_t room = wire::limits::kDecompressedBytes;
    try {
        intake.take(bytes, true, room);
        return ErrorCode::None;
    } catch (const wire::RecordsRefused& refusal) {
        return refusal.error;
    }
}

TEST(RecordIntake, RefusesWhatIsDamagedOrDoubled) {
    wire::RecordIntake intake({});
    std::string batch = batchOfKafka();
    EXPECT_EQ(errorOfTaking(intake, batch), ErrorCode::None);
    EXPECT_EQ(errorOfTaking(intake, batch + batch), ErrorCode::InvalidRecord);
    EXPECT_EQ(errorOfTaking(intake, batch.substr(0, batch.size() - 1)), ErrorCode::CorruptMessage);
    ++batch.back();
    EXPECT_EQ(errorOfTaking(intake, batch), ErrorCode::CorruptMessage);
}

TEST(RecordIntake, IsFullUntilTheLogsLetGo) {
    const std::string batch = batchOfKafka();
    wire::RecordIntake intake({}, 1 << 20);
    std::vector<SharedBatch> logs;
    std::int64_t room = 0;
    while (errorOfTaking(intake, batch) == ErrorCode::None) {
        logs.push_back(intake.take(batch, true, room));
    }
    EXPECT_EQ(errorOfTaking(intake, batch), ErrorCode::PolicyViolation);
    EXPECT_LT(logs.size() * batch.size(), 1U << 20);
    logs.pop_back();
    EXPECT_EQ(errorOfTaking(intake, batch), ErrorCode::None);
}

} // namespace
} // namespace lab::test
