#pragma once

#include "models/evidence/logs/log_line.h"
#include "models/evidence/logs/log_pattern.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace lab {

/// Finds the one of logMessages() that a line has. Most lines have none, and are passed over quickly.
class LogMatcher {
public:
    struct Match {
        /// It has what the message and its prefix say, but not where and when the line was written.
        LogEntry entry;
        /// Where the wording starts in the line's text.
        std::size_t position = 0;
    };

    LogMatcher();

    std::optional<Match> match(const LogLine& line) const;

private:
    struct Candidate {
        std::size_t message = 0;
        std::size_t position = 0;
    };

    static std::uint16_t hashOfStart(std::string_view text);
    /// The messages whose first fixed words are in the text, in their order.
    std::vector<Candidate> candidatesIn(std::string_view text) const;
    std::optional<Match> tryCandidate(const LogLine& line, const Candidate& candidate) const;

    std::vector<LogPattern> patterns_;
    /// The indexes of the patterns, by the hash of their first four letters.
    std::multimap<std::uint16_t, std::size_t> byStart_;
    std::vector<std::uint8_t> isStart_;
};

} // namespace lab
