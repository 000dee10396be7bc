#include "tests/support/batches.h"

#include "broker/core/bytes.h"
#include "broker/kafka/storage/batch_format.h"

namespace lab::test {

std::vector<StoredBatch> decodeBatches(std::string_view bytes) {
    std::vector<StoredBatch> batches;
    for (ByteReader in(bytes); !in.rest().empty();) {
        const BatchHeader header = BatchHeader::read(in);
        RecordBatch batch = decodeBatch(header, std::make_shared<const std::string>(header.records), 0, {});
        batches.push_back({.baseOffset = header.baseOffset,
                           .leaderEpoch = header.leaderEpoch,
                           .batch = std::make_shared<const RecordBatch>(std::move(batch))});
    }
    return batches;
}

} // namespace lab::test
