#pragma once

#include "models/evidence/paste/paste_draft.h"
#include "models/evidence/paste/pasted_text.h"

namespace lab {

/// Reads what kcat -L prints: the brokers that are up, and each topic with its partitions.
class KcatReader {
    Q_DECLARE_TR_FUNCTIONS(KcatReader)

public:
    KcatReader(PastedText& text, PasteDraft& draft) : text_(text), draft_(draft) {}

    /// Takes the next lines if they are kcat's, and says so. Throws InputError.
    bool read();

private:
    bool readBrokerCount();
    bool readBroker();
    bool readTopic();
    bool readPartition();
    /// Takes the most lines that match when they are joined without any spaces, as they may be wrapped.
    QRegularExpressionMatch takeMatch(const QRegularExpression& pattern);

    PastedText& text_;
    PasteDraft& draft_;
    /// The list of brokers tells which are down only once it is complete.
    qsizetype brokerCount_ = 0;
    std::set<BrokerId> brokers_;
    QString topic_;
};

} // namespace lab
