#pragma once

#include "models/evidence/logs/log_entry.h"

#include <string_view>
#include <vector>

namespace lab {

/// The wording of a message, with gaps for what varies, as in "Stabilized group <group> generation
/// <generation>". A gap's name says which field of a LogEntry it fills, and <*> fills none.
///
/// Regular expressions would be too slow for gigabytes of logs.
class LogPattern {
public:
    /// The wording must start with at least four fixed letters.
    explicit LogPattern(std::string_view wording);

    std::string_view start() const { return start_; }
    /// `message` begins with start(). The entry may be changed even if the rest does not match.
    bool match(std::string_view message, LogEntry& entry) const;

private:
    /// In the order of their names in the source file.
    enum class Gap {
        Anything,
        Group,
        Client,
        Instance,
        Member,
        Members,
        Strategy,
        Reason,
        Topic,
        Topics,
        PartitionList,
        // These are numbers.
        GenerationId,
        Epoch,
        Number,
        Partition,
    };

    struct Part {
        Gap gap;
        /// The fixed text after the gap. It is empty at the end, and before another gap.
        std::string_view after;
    };

    static bool takeNumber(Gap gap, std::string_view& rest, LogEntry& entry);
    static bool fill(Gap gap, std::string_view text, LogEntry& entry);

    std::string_view start_;
    std::vector<Part> parts_;
};

} // namespace lab
