#pragma once

#include "broker/core/ids.h"
#include "broker/core/names.h"
#include "broker/kafka/storage/record.h"

#include <QCoreApplication>
#include <QString>

namespace lab {

/// A record's key and value, each fit for one line of a table.
struct RecordText {
    static RecordText of(TopicId topic, const Record& record, const Names& names);

    QString key;
    QString value;

    Q_DECLARE_TR_FUNCTIONS(RecordText)
    static RecordText ofShareState(const Record& record, const Names& names);
};

} // namespace lab
