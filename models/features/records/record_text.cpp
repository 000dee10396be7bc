#include "models/features/records/record_text.h"

#include "broker/kafka/coordinator/share/share_state_records.h"
#include "broker/kafka/coordinator/transaction/transaction_records.h"
#include "models/features/offsets/offsets_topic.h"
#include "models/text/words.h"

namespace lab {

RecordText RecordText::ofShareState(const Record& record, const Names& names) {
    const ShareStateRecord decoded = ShareStateRecord::decode(record);
    const QString key = filled("[%1, %2]", decoded.key.group, names.partition(decoded.key.partition));
    if (!decoded.state) {
        return {key, tr("null")};
    }
    const std::optional<Offset> start = decoded.state->startOffset;
    QStringList parts{start ? filled(tr("start %1"), *start) : tr("no start offset")};
    for (const auto& [from, to, state, deliveries] : decoded.state->batches) {
        parts << filled("%1..%2 %3 ×%4", from, to - 1, nameOf(state), deliveries);
    }
    return {key, Words::list(parts)};
}

RecordText RecordText::ofTransactionState(const Record& record, const Names& names) {
    const std::optional<TransactionRecord> decoded = TransactionRecord::decode(record, names, {});
    if (!decoded) {
        return {};
    }
    const TransactionMetadata& metadata = decoded->metadata;
    QStringList parts{toText(nameOf(metadata.state)), filled(tr("epoch %1"), metadata.producer.epoch)};
    if (!metadata.partitions.empty()) {
        parts << Words::partitionList(metadata.partitions, names);
    }
    return {toText(decoded->id), Words::list(parts)};
}

RecordText RecordText::of(TopicId topic, const RecordBatch& batch, const Record& record, const Names& names) {
    if (!batch.isControl()) {
        return of(topic, record, names);
    }
    const TransactionMarker marker = TransactionMarker::in(batch);
    return {toText(nameOf(marker.result)),
            filled(tr("producer %1, epoch %2"), marker.producer.id, marker.producer.epoch)};
}

QString RecordText::statusOf(TransactionStatus status) {
    // In the order of TransactionStatus.
    const QStringList words{QString(), tr("open"), tr("committed", "a transaction"), tr("aborted")};
    return words[static_cast<qsizetype>(status)];
}

RecordText RecordText::of(TopicId topic, const Record& record, const Names& names) {
    if (topic == kTransactionStateTopic) {
        return ofTransactionState(record, names);
    }
    if (topic == kShareStateTopic) {
        return ofShareState(record, names);
    }
    if (topic == kOffsetsTopic) {
        const OffsetsRow decoded = OffsetsTopic::describe(0, record);
        return {decoded.key, decoded.value};
    }
    const auto shorten = [](const NullableBytes& bytes) {
        constexpr std::size_t kLongestShown = 400;
        return bytes ? toText(bytes->substr(0, kLongestShown)).simplified() : tr("null");
    };
    return {shorten(record.key()), shorten(record.value())};
}

} // namespace lab
