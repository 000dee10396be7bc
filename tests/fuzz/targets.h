#pragma once

#include <array>
#include <stdexcept>
#include <string_view>

namespace lab::test {

// Each takes any bytes. A refusal is fine; a crash, a hang or an exception that gets out is a finding.

/// What a real client sends on one connection: frames, each after its size.
void fuzzFrames(std::string_view bytes);
/// A producer's batch. Its length and checksum are mended first, or no mutation would get past them.
void fuzzBatch(std::string_view bytes);
void fuzzPaste(std::string_view bytes);
/// Or a lesson.
void fuzzScenario(std::string_view bytes);

struct FuzzTarget {
    std::string_view name;
    void (*take)(std::string_view bytes);
};

inline constexpr std::array kFuzzTargets{FuzzTarget{"frames", fuzzFrames}, FuzzTarget{"batches", fuzzBatch},
                                         FuzzTarget{"pastes", fuzzPaste},
                                         FuzzTarget{"scenarios", fuzzScenario}};

/// For what must be true of any input that was accepted.
inline void ensure(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

} // namespace lab::test
