#pragma once

#include <array>
#include <stdexcept>
#include <string_view>

namespace lab::test {

// Each target takes any bytes. It may refuse them; a crash, a hang or an escaping exception is a bug.

/// Takes the bytes as what a real client sends on one connection: frames, each preceded by its size.
void fuzzFrames(std::string_view bytes);
/// Takes the bytes as a producer's batch. Its length and checksum are corrected first, or no mutation would
/// get past those checks.
void fuzzBatch(std::string_view bytes);
void fuzzPaste(std::string_view bytes);
/// Takes the bytes as any mix of logs, settings and the output of tools.
void fuzzIncident(std::string_view bytes);
/// Takes the bytes as a scenario file or a lesson file.
void fuzzScenario(std::string_view bytes);
/// Takes the bytes as what is typed into a terminal, and completes each line too.
void fuzzCommands(std::string_view bytes);

struct FuzzTarget {
    std::string_view name;
    void (*take)(std::string_view bytes);
};

inline constexpr std::array kFuzzTargets{
    FuzzTarget{"frames", fuzzFrames},      FuzzTarget{"batches", fuzzBatch},
    FuzzTarget{"pastes", fuzzPaste},       FuzzTarget{"incidents", fuzzIncident},
    FuzzTarget{"scenarios", fuzzScenario}, FuzzTarget{"commands", fuzzCommands}};

/// Throws unless `holds`. It checks what must be true of any input that was accepted.
inline void ensure(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

} // namespace lab::test
