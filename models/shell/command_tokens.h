#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace lab::shell {

/// A word without its quotes, or an operator such as ">>".
struct Token {
    QString text;
    bool isOperator = false;
};

/// Empty if the text ends inside quotes, or in a backslash. Throws Failure.
std::optional<std::vector<Token>> tokensIn(const QString& text);

} // namespace lab::shell
