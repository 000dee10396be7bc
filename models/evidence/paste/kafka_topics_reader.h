#pragma once

#include "models/evidence/paste/paste_draft.h"
#include "models/evidence/paste/pasted_text.h"

namespace lab {

/// Reads what kafka-topics --describe prints: for each topic a summary, and a line for each partition.
class KafkaTopicsReader {
    Q_DECLARE_TR_FUNCTIONS(KafkaTopicsReader)

public:
    KafkaTopicsReader(PastedText& text, PasteDraft& draft) : text_(text), draft_(draft) {}

    /// Consumes the next lines if they are a summary or a partition, and returns whether it did. Throws
    /// InputError.
    bool read();

private:
    struct Fields {
        /// The fields' values by name. The names are in lower case and without spaces.
        QHash<QString, QString> values;
        /// What follows the last field.
        QString rest;
        QString repeatedName;
    };

    static Fields fieldsOf(const QString& text);
    static bool continuesIn(const PastedLine& line, const Fields& before, const Fields& after);
    void addSummary(const QHash<QString, QString>& values, int line);
    void addPartition(const Fields& fields, int line);

    PastedText& text_;
    PasteDraft& draft_;
    /// The topic of the last line read, and whether that line had an Elr field.
    QString topic_;
    bool hasElr_ = false;
};

} // namespace lab
