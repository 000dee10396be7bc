#pragma once

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace lab::test {

enum class Invariant {
    OneOwner,
    ClusterHeals,
    GroupSettles,
    LagDrains,
    NoNeedlessCrash,
    CleanElection,
    AckedRecordSurvives,
    NoIdempotentDuplicate,
    ReplicasAgree,
    AckedCommitSurvives,
    NothingSkipped,
    ReportIsTrue,
    SameBytes,
    RunEnds,

    // These need a transaction.
    TransactionIsWhole,
    AbortedStaysHidden,
    OutputExactlyOnce,

    // These can be tried only under Kafka 4.
    OneReader,
    SharedRecordSurvives,
    DeliveryLimitHolds,
    PowerCutLosesNothing,
};

/// Only some scenarios have what this invariant and the later ones are about.
inline constexpr Invariant kFirstRareInvariant = Invariant::TransactionIsWhole;

/// The names of the invariants, in the order of the enumeration.
inline constexpr std::array kInvariantNames = std::to_array<std::string_view>({
    "one-owner",
    "cluster-heals",
    "group-settles",
    "lag-drains",
    "no-needless-crash",
    "clean-election",
    "acked-record-survives",
    "no-idempotent-duplicate",
    "replicas-agree",
    "acked-commit-survives",
    "nothing-skipped",
    "report-is-true",
    "same-bytes",
    "run-ends",
    "transaction-is-whole",
    "aborted-stays-hidden",
    "output-exactly-once",
    "one-reader",
    "shared-record-survives",
    "delivery-limit-holds",
    "power-cut-loses-nothing",
});

struct Violation : std::runtime_error {
    Violation(Invariant broken, const std::string& evidence)
        : std::runtime_error(evidence), invariant(broken) {}

    std::string_view name() const { return kInvariantNames[static_cast<std::size_t>(invariant)]; }

    Invariant invariant;
};

/// Checks conditions, and remembers which invariants a run has tested, so that a precondition which never
/// holds is noticed.
class Judge {
public:
    using Tried = std::array<bool, kInvariantNames.size()>;

    /// Throws Violation, with the formatted evidence, if `holds` is false.
    template <typename... Values>
    void require(Invariant invariant, bool holds, fmt::format_string<Values...> evidence,
                 Values&&... values) {
        tried_[static_cast<std::size_t>(invariant)] = true;
        if (!holds) {
            throw Violation(invariant, fmt::format(evidence, std::forward<Values>(values)...));
        }
    }

    const Tried& tried() const { return tried_; }

private:
    Tried tried_{};
};

} // namespace lab::test
