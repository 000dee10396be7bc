#pragma once

#include "broker/core/chunked_list.h"
#include "broker/kafka/storage/transaction_marker.h"

#include <map>

namespace lab {

/// A transaction's part in one partition, once it has its marker. Kafka: CompletedTxn and AbortedTxn.
struct CompletedTransaction {
    ProducerId producer;
    /// It is the marker's offset if the transaction wrote nothing here.
    Offset firstOffset = 0;
    Offset markerOffset = 0;
    TransactionResult result = TransactionResult::Abort;
    /// When the marker was written, every transaction that began below this offset had ended.
    Offset lastStableOffset = 0;

    bool hasAbortedRecords() const {
        return result == TransactionResult::Abort && firstOffset < markerOffset;
    }
};

/// What has become of the records of a batch.
enum class TransactionStatus {
    /// They belong to no transaction.
    None,
    Open,
    Committed,
    Aborted,
};

/// "open", "committed" or "aborted", and empty for None.
std::string_view nameOf(TransactionStatus status);

/// Where the transactions of one log begin and end. Kafka keeps the open ones in ProducerStateManager, and
/// the aborted ones in a TransactionIndex for each segment (KIP-98).
class TransactionIndex {
public:
    void add(const StoredBatch& stored);
    /// A transaction whose marker is cut off is open again.
    void truncateTo(Offset end);
    void forgetBefore(Offset logStart);

    /// Where the oldest transaction begins that has no marker below the high watermark, or else the high
    /// watermark.
    Offset lastStableOffset(Offset highWatermark) const;
    /// The aborted transactions that reach into the offsets [from, to).
    std::vector<CompletedTransaction> abortedBetween(Offset from, Offset to) const;
    /// For a marker, this is the result that it stands for.
    TransactionStatus statusOf(const StoredBatch& stored) const;
    /// The transaction that the batch belongs to, or that it ends. Null while that is open, or if there is
    /// none.
    const CompletedTransaction* completionOf(const StoredBatch& stored) const;

    bool empty() const { return open_.empty() && completed_.empty(); }
    /// The first offset of each open transaction.
    const std::map<ProducerId, Offset>& open() const { return open_; }
    /// In the order of their markers.
    const ChunkedList<CompletedTransaction>& completed() const { return completed_; }
    /// The index in completed() of the first marker at or after `offset`.
    std::size_t firstMarkerFrom(Offset offset) const;

private:
    Offset firstOpenOr(Offset otherwise) const;
    void keepCompleted(std::size_t from, std::size_t to);

    std::map<ProducerId, Offset> open_;
    ChunkedList<CompletedTransaction> completed_;
};

} // namespace lab
