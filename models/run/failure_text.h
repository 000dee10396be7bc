#pragma once

#include <QCoreApplication>

#include <exception>

namespace lab {

class FailureText {
    Q_DECLARE_TR_FUNCTIONS(FailureText)

public:
    /// Why work has stopped, in the user's words: the engine and the standard library have none.
    static QString of(const std::exception& error);
};

} // namespace lab
