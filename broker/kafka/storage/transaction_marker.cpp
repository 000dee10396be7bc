#include "broker/kafka/storage/transaction_marker.h"

#include "broker/core/bytes.h"
#include "broker/core/enum_names.h"

namespace lab {

namespace {

/// Both the key and the value begin with it.
constexpr std::int16_t kMarkerVersion = 0;

} // namespace

TransactionMarker TransactionMarker::in(const RecordBatch& batch) {
    const std::string keyBytes = batch.records().front().key().value_or("");
    const std::string valueBytes = batch.records().front().value().value_or("");
    ByteReader key(keyBytes);
    ByteReader value(valueBytes);
    key.int16();
    value.int16();
    return {batch.sequence().producer(), static_cast<TransactionResult>(key.int16()), {value.int32()}};
}

SharedBatch TransactionMarker::toBatch(Instant timestamp) const {
    ByteWriter key;
    key.int16(kMarkerVersion);
    key.int16(static_cast<std::int16_t>(result));
    ByteWriter value;
    value.int16(kMarkerVersion);
    value.int32(coordinatorEpoch.value);

    auto batch = std::make_shared<RecordBatch>();
    batch->append({timestamp, std::make_shared<const Payload>(Payload{key.take(), value.take()})});
    batch->setSequence({producer.id, producer.epoch});
    batch->setType(BatchType::Control);
    return batch;
}

std::string_view nameOf(TransactionResult result) {
    return nameAmong(result, {"ABORT", "COMMIT"});
}

} // namespace lab
