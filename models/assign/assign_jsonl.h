#pragma once

#include <string>
#include <string_view>

namespace lab {

/// Answers one line of `assign --jsonl`. Throws InputError.
std::string answerAssignLine(std::string_view line);

} // namespace lab
