#include "broker/kafka/storage/producer_states.h"

#include <gtest/gtest.h>

#include <limits>

namespace lab::test {

namespace {

ProducerSequence sequenceOf(std::int16_t epoch, std::int32_t sequence) {
    return {ProducerId{7}, epoch, sequence};
}

void addTwoRecords(ProducerStates& states, Offset offset, const ProducerSequence& sequence) {
    RecordBatch batch(std::vector(2, Record{.payload = std::make_shared<const Payload>()}), 2, std::nullopt);
    batch.setSequence(sequence);
    states.add({.baseOffset = offset, .batch = std::make_shared<const RecordBatch>(std::move(batch))});
}

TEST(ProducerStates, SequencesStartAgainAfterTheHighestInt) {
    ProducerStates states;
    addTwoRecords(states, 0, sequenceOf(0, std::numeric_limits<std::int32_t>::max()));
    EXPECT_EQ(states.nextSequenceOf(ProducerId{7}), sequenceOf(0, 1));
}

TEST(ProducerStates, ARetryIsKnownOnlyInTheLatestEpoch) {
    ProducerStates states;
    addTwoRecords(states, 0, sequenceOf(0, 0));
    EXPECT_NE(states.find(sequenceOf(0, 0), 2), nullptr);
    addTwoRecords(states, 2, sequenceOf(1, 0));
    EXPECT_EQ(states.find(sequenceOf(0, 0), 2), nullptr);
}

TEST(ProducerStates, ARetryHasAsManyRecordsAsTheOriginal) {
    ProducerStates states;
    addTwoRecords(states, 0, sequenceOf(0, 0));
    EXPECT_EQ(states.find(sequenceOf(0, 0), 3), nullptr);
}

} // namespace

} // namespace lab::test
