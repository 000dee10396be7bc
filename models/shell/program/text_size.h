#pragma once

#include <QString>

namespace lab::shell {

/// Measures some lines of text, so that they can be held to a limit.
struct TextSize {
    static TextSize of(const auto& lines) {
        TextSize size;
        for (const QString& line : lines) {
            size.add(line);
        }
        return size;
    }

    void add(const QString& line) {
        ++lines;
        letters += line.size();
    }
    bool exceeds(const TextSize& limit) const { return lines > limit.lines || letters > limit.letters; }

    std::int64_t lines = 0;
    std::int64_t letters = 0;
};

/// The most that one command may print or read at once, and that a pipe holds.
inline constexpr TextSize kMostOutput{100'000, 20'000'000};

/// Goes before a regular expression that the user has typed, so that a match gives up in good time.
inline constexpr const char* kMatchLimit = "(*LIMIT_MATCH=100000)";

} // namespace lab::shell
