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

    /// How skew grows as the topics are taken in one by one.
    struct SkewStep {
        std::size_t topics = 0;
        std::size_t range = 0;
        std::size_t roundRobin = 0;
    };

    /// Every member of the request stays, and has its subscription.
    explicit QuickChart(AssignRequest request);

    // These throw InputError for a name that there is not.
    /// A consumer that is to join and is not among the members is added, with all topics.
    void setFate(const QString& consumer, Fate fate);
    void subscribe(const QString& consumer, const QStringList& topics);

    const AssignRequest& request() const { return request_; }
    Comparison compare(std::span<const Assignor> strategies) const;
    /// Among the members afterwards. Empty with only one topic.
    std::vector<SkewStep> skewByTopics() const;

private:
    std::optional<ConsumerIndex> find(const QString& consumer) const;
    ConsumerIndex require(const QString& consumer) const;
    /// With no partitions yet for each member that is there afterwards.
    RowOutcome emptyOutcome(const Assignor& strategy) const;
    QString change() const;
    RowOutcome outcomeUnder(const Assignor& strategy, const Partitions& all) const;
    /// Of all members but those with that fate, who claim what `owners` gives them.
    Owners plan(const Assignor& strategy, AssignorInput input, Fate absent, const Owners& owners) const;

    AssignRequest request_;
    std::vector<Fate> fates_;
};

} // namespace lab
