#pragma once

#include <CLI/CLI.hpp>
#include <QString>

namespace lab {

// They are made from the declarations of the commands, and so cannot fall behind them.
QString manPage(const CLI::App& program);
QString bashCompletion(const CLI::App& program);

} // namespace lab
