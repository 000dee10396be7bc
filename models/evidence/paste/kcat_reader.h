#pragma once

#include "models/evidence/paste/paste_draft.h"
#include "models/evidence/paste/pasted_text.h"

namespace lab {

/// Reads what kcat -L prints: the brokers that are up, and each topic with its partitions.
class KcatReader {
    Q_DECLARE_TR_FUNCTIONS(KcatReader)

public:
    KcatReader(PastedText& text, PasteDraft& draft) : text_(text), draft_(draft) {}

    /// Consumes the next lines if they are kcat's output, and returns whether it did. Throws InputError.
    bool read();

private:
    bool readBrokerCount();
    bool readBroker();
    bool readTopic();
    bool readPartition();
    /// Consumes as many lines as match the pattern when joined without any spaces, because a line may have
    /// been wrapped.
    QRegularExpressionMatch takeMatch(const QRegularExpression& pattern);

    PastedText& text_;
    PasteDraft& draft_;
    /// How many brokers kcat has announced. Only a complete list of them shows which brokers are down.
    qsizetype brokerCount_ = 0;
    std::set<BrokerId> brokers_;
    QString topic_;
};

} // namespace lab
