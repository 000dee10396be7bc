#pragma once

#include <QCoreApplication>

#include <exception>

namespace lab {

class ExceptionText {
    Q_DECLARE_TR_FUNCTIONS(ExceptionText)

public:
    /// Explains an exception in the user's language, as the engine and the standard library do not translate
    /// their messages.
    static QString of(const std::exception& error);
};

} // namespace lab
