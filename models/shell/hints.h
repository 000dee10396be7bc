#pragma once

#include <QCoreApplication>

namespace lab::shell {

/// Plain words for the messages with which Kafka answers a beginner's mistakes.
class Hints {
    Q_DECLARE_TR_FUNCTIONS(Hints)

public:
    /// Empty if there is nothing to add to this line of a command's errors.
    static QString forMessage(const QString& line);
};

} // namespace lab::shell
