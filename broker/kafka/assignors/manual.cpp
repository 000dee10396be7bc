#include "broker/core/contains.h"
#include "broker/kafka/assignors/strategies.h"

#include <map>

namespace lab {

namespace {

/// Each member gets the partitions that it asks for, and all others go where the range assignor puts them. So
/// pinning one partition moves no other.
Assignment assignManually(const AssignorInput& input) {
    std::map<TopicPartition, std::size_t> askers;
    for (std::size_t member = 0; member < input.members.size(); ++member) {
        for (const TopicPartition partition : input.members[member].owned) {
            if (contains(input.members[member].topics, partition.topic)) {
                askers[partition] = member;
            }
        }
    }

    const Assignment ranges = assignRange(input);
    Assignment assignment(ranges.size());
    for (std::size_t member = 0; member < ranges.size(); ++member) {
        for (const TopicPartition partition : ranges[member]) {
            const auto asker = askers.find(partition);
            assignment[asker != askers.end() ? asker->second : member].push_back(partition);
        }
    }
    return assignment;
}

const AssignorRegistration kManual({.name = "manual", .claims = Claims::Pinned, .assign = assignManually});

} // namespace

} // namespace lab
