#include "broker/kafka/storage/file_format.h"

#include "broker/core/bytes.h"

namespace lab {

std::string fileStemOf(const Segment& segment) {
    constexpr std::size_t kDigits = 20;
    const std::string number = std::to_string(segment.baseOffset());
    return std::string(kDigits - number.size(), '0') + number;
}

std::string encodeOffsetIndex(const SegmentIndex& index, Offset baseOffset) {
    ByteWriter out;
    for (const auto& [offset, position] : index.offsets) {
        out.int32(offset - baseOffset);
        out.int32(position);
    }
    return out.take();
}

std::string encodeTimeIndex(const SegmentIndex& index, Offset baseOffset, Duration unixTimeAtStart) {
    ByteWriter out;
    for (const auto& [timestamp, offset] : index.times) {
        out.int64((timestamp - kStart + unixTimeAtStart).count());
        out.int32(offset - baseOffset);
    }
    return out.take();
}

std::string encodeTransactionIndex(const PartitionLog& log, std::size_t segment) {
    const TransactionIndex& transactions = log.transactions();
    const std::size_t end = transactions.firstMarkerFrom(log.segmentEnd(segment));
    ByteWriter out;
    for (std::size_t next = transactions.firstMarkerFrom(log.segment(segment).baseOffset()); next < end;
         ++next) {
        if (const CompletedTransaction& transaction = transactions.completed()[next];
            transaction.hasAbortedRecords()) {
            out.int16(0); // The version of the entry.
            out.int64(transaction.producer.value);
            out.int64(transaction.firstOffset);
            out.int64(transaction.markerOffset);
            out.int64(transaction.lastStableOffset);
        }
    }
    return out.take();
}

std::string encodeLeaderEpochs(const PartitionLog& log) {
    std::string lines;
    std::size_t count = 0;
    for (const auto& [epoch, offset] : log.epochs().entries()) {
        // Kafka forgets the epochs whose records retention has deleted.
        if (epoch >= log.epochs().epochAt(log.startOffset())) {
            lines += std::to_string(epoch.value) + " " + std::to_string(std::max(offset, log.startOffset())) +
                     "\n";
            ++count;
        }
    }
    return "0\n" + std::to_string(count) + "\n" + lines;
}

} // namespace lab
