#pragma once

#include <QString>

#include <cstdint>
#include <string>

namespace lab::test {

struct SoakOptions {
    std::uint64_t first = 1;
    std::uint64_t count = 100'000;
    std::uint64_t mostFailures = 10;
    std::string folder = ".";
};

/// Returns whether all invariants held.
bool soak(const SoakOptions& options);

void remakePictures(const QString& folder);

// Each prints lines of a name, a tab and a figure, for tests/benchmarks/bench.py.

/// `requests` names a file with the lines that `assign --jsonl` takes.
void timeAssignors(const QString& requests);
void timeFrames(const QString& scenario);
/// The scenario must have a group, and `paste` names a file with output of kafka-consumer-groups.
void timeStalls(const QString& scenario, const QString& paste);
/// Starts as the program does, and ends the process at the first picture.
int showFirstPicture(char** argv);

} // namespace lab::test
