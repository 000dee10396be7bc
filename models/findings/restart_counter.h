#pragma once

#include "models/findings/finding.h"

#include <deque>
#include <string>
#include <utility>

namespace lab {

/// Tells the restarts in a group from its growing and shrinking: a restart is a close with a later arrival.
class RestartCounter {
public:
    void onClose(std::string member, Evidence place, Circumstance how) {
        gone_.push_back({std::move(member), std::move(place), how});
    }
    /// A new process may have another name than the one that it replaces.
    void onArrival(const std::string& member);

    /// It has not occurred unless there were three restarts, or two of one member.
    Finding churn() const;

private:
    struct Departure {
        std::string member;
        Evidence place;
        Circumstance how;
    };

    std::deque<Departure> gone_;
    Finding churn_{.cause = Cause::MemberChurn};
};

} // namespace lab
