#include "models/features/protocol/message_fields.h"

#include "models/text/language.h"

namespace lab {

namespace {

QString recordsField(std::int64_t count) {
    return count == 1 ? "1 record" : filled("%1 records", count);
}

} // namespace

QString MessageFields::text(const RecordBatch& batch) {
    return filled("%1, %2", recordsField(batch.recordCount()), Words::bytes(batch.sizeInBytes()));
}

QString MessageFields::text(const std::vector<StoredBatch>& batches) {
    std::int64_t records = 0;
    for (const StoredBatch& stored : batches) {
        records += stored.batch->recordCount();
    }
    return recordsField(records);
}

QString MessageFields::text(const PartitionOffset& position) const {
    return filled("%1@%2", names_.partition(position.partition), position.offset);
}

QString MessageFields::text(const Partitions& partitions) const {
    Partitions sorted = partitions;
    names_.sort(sorted);
    const InEnglish inKafkasWords;
    return listOf(Words::partitionRuns(sorted, [this](TopicPartition partition) { return text(partition); }));
}

} // namespace lab
