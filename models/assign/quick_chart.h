#pragma once

#include "models/assign/assign_request.h"
#include "models/compare/comparison.h"

namespace lab {

/// Asks every assignor about a group, before and after some members leave or join. Nothing is simulated.
class QuickChart {
    Q_DECLARE_TR_FUNCTIONS(QuickChart)

public:
    enum class Fate {
        Stays,
        Leaves,
        Joins,
    };

    /// The skew under range and round-robin when only the first few topics are assigned.
    struct SkewStep {
        std::size_t topics = 0;
        std::size_t range = 0;
        std::size_t roundRobin = 0;
    };

    /// At first, every member of the request stays in the group, with the subscription that it has there.
    explicit QuickChart(AssignRequest request);

    // These throw InputError for an unknown name.
    /// A joining consumer that is not yet among the members is added, subscribed to all topics.
    void setFate(const QString& consumer, Fate fate);
    void subscribe(const QString& consumer, const QStringList& topics);

    const AssignRequest& request() const { return request_; }
    Comparison compare(std::span<const Assignor> strategies) const;
    /// How the skew among the members after the change grows with the number of topics. Empty if there is
    /// only one topic.
    std::vector<SkewStep> skewByTopics() const;

private:
    std::optional<ConsumerIndex> find(const QString& consumer) const;
    ConsumerIndex require(const QString& consumer) const;
    /// An outcome that lists the members after the change, each with no partitions yet.
    RowOutcome emptyOutcome(const Assignor& strategy) const;
    QString change() const;
    RowOutcome outcomeUnder(const Assignor& strategy, const Partitions& all) const;
    /// Runs the assignor for the first `mostMembers` members whose fate is not `absent`. Each member claims
    /// the partitions that `owners` gives it.
    Owners plan(const Assignor& strategy, AssignorInput input, Fate absent, const Owners& owners,
                std::size_t mostMembers = SIZE_MAX) const;
    Owners firstPlan(const Assignor& strategy) const;

    AssignRequest request_;
    std::vector<Fate> fates_;
};

} // namespace lab
