#pragma once

#include "broker/core/names.h"
#include "broker/kafka/storage/record_batch.h"
#include "broker/kafka/storage/transaction_index.h"

#include <QCoreApplication>
#include <QString>

namespace lab {

/// A record's key and value, each fit for one line of a table.
struct RecordText {
    /// The record must not be a marker.
    static RecordText of(TopicId topic, const Record& record, const Names& names);
    /// The record may be a marker, which only its batch tells.
    static RecordText of(TopicId topic, const RecordBatch& batch, const Record& record, const Names& names);

    /// "open", "committed" or "aborted". Empty for a record outside transactions.
    static QString statusOf(TransactionStatus status);

    QString key;
    QString value;

    Q_DECLARE_TR_FUNCTIONS(RecordText)
    static RecordText ofShareState(const Record& record, const Names& names);
    static RecordText ofTransactionState(const Record& record, const Names& names);
};

} // namespace lab
