#include "broker/kafka/storage/record_batch.h"
#include "broker/runtime/random.h"

#include <gmock/gmock.h>

#include <tuple>

namespace lab::test {
namespace {

auto fieldsOf(const Record& record) {
    return std::tuple(record.timestamp, record.payload, record.number, record.offsetDelta);
}

SharedPayload payloadOf(Payload payload) {
    return std::make_shared<const Payload>(std::move(payload));
}

/// Mostly even runs, which another payload, time, step or a gap breaks now and then.
std::vector<Record> mixedRecords(Random& random) {
    const std::array payloads{payloadOf({.generatedSize = 20}),
                              payloadOf({.keyCycle = 12, .generatedSize = 9}),
                              payloadOf({.value = "bad", .isPoison = true})};
    std::vector<Record> records;
    Record next{kStart, payloads[0]};
    for (std::int32_t count = 1 + random.below(40); count > 0; --count) {
        records.push_back(next);
        next.payload =
            random.below(8) == 0 ? payloads[static_cast<std::size_t>(random.below(3))] : next.payload;
        next.timestamp += Duration(random.below(8) == 0 ? 1 : 0);
        next.number += random.below(8) == 0 ? 40'000 : 7;
        next.offsetDelta += random.below(12) == 0 ? 3 : 1;
    }
    return records;
}

TEST(Records, AFastProducersMillisecondIsOneSeries) {
    const SharedPayload payload = payloadOf({.generatedSize = 100});
    RecordBatch batch;
    for (std::int64_t number = 0; number < 150; ++number) {
        batch.append({kStart + Duration(number / 50), payload, number});
    }
    EXPECT_EQ(batch.seriesCount(), 3);
    EXPECT_EQ(batch.records()[149].number, 149);
    EXPECT_EQ(batch.recordsBetween(40, 60).payloadBytes(), 2000);
}

TEST(Records, ASeriesEndsBeforeItsCountOverflows) {
    const SharedPayload payload = payloadOf({.generatedSize = 1});
    RecordBatch batch;
    for (std::int64_t number = 0; number < 70'000; ++number) {
        batch.append({kStart, payload, number});
    }
    EXPECT_EQ(batch.seriesCount(), 3);
    EXPECT_EQ(batch.records().back().number, 69'999);
}

TEST(Records, AnyPartOfABatchGivesBackWhatWasPutIn) {
    Random random(1, "records");
    for (int round = 0; round < 500; ++round) {
        std::vector<Record> wanted = mixedRecords(random);
        const RecordBatch batch(wanted, wanted.back().offsetDelta + 1, std::nullopt);
        const std::int32_t from = random.below(batch.offsetCount() + 2) - 1;
        const std::int32_t to = from + random.below(batch.offsetCount() + 2);
        std::erase_if(wanted, [&](const Record& record) {
            return record.offsetDelta < from || record.offsetDelta >= to;
        });
        std::int64_t bytes = 0;
        for (const Record& record : wanted) {
            bytes += record.payloadBytes();
        }
        const auto poison =
            std::ranges::find_if(wanted, [](const Record& record) { return record.payload->isPoison; });

        const Records part = batch.recordsBetween(from, to);
        ASSERT_TRUE(std::ranges::equal(part, wanted, {}, fieldsOf, fieldsOf)) << round;
        ASSERT_EQ(part.payloadBytes(), bytes) << round;
        ASSERT_EQ(part.countBeforePoison(), poison - wanted.begin()) << round;
    }
}

} // namespace
} // namespace lab::test
