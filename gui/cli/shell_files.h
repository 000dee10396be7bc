#pragma once

#include <CLI/CLI.hpp>
#include <QString>

namespace lab {

// Both texts are generated from the declarations of the commands, and so cannot go out of date.
QString manPage(const CLI::App& program);
QString bashCompletion(const CLI::App& program);

} // namespace lab
