#pragma once

#include "broker/world/world.h"

#include <map>
#include <set>
#include <tuple>
#include <vector>

namespace lab::test {

/// The checker's own ledger: what was promised on the wire and what the applications saw, whatever the nodes
/// remember of it.
class Witness {
public:
    struct AckedBatch {
        Offset baseOffset = 0;
        SharedBatch batch;
    };

    struct Commit {
        Offset offset = 0;
        Instant sentAt;
        Instant ackedAt = kNever;
    };

    using GroupPartition = std::pair<GroupId, TopicPartition>;

    /// Taps all links.
    explicit Witness(World& world);

    /// To be called once after each busy moment.
    void watch(World& world);

    /// Under acks=all.
    const std::map<TopicPartition, std::vector<AckedBatch>>& ackedBatches() const { return ackedBatches_; }
    /// Acknowledged or not, in the order sent.
    const std::map<GroupPartition, std::vector<Commit>>& commits() const { return commits_; }
    const std::map<GroupPartition, std::set<Offset>>& processed() const { return processed_; }
    bool wasElectedCleanly(TopicPartition partition) const { return !unclean_.contains(partition); }
    bool wasReset(const GroupId& group) const { return reset_.contains(group); }
    /// The highest offset that auto.offset.reset has sent the group to.
    Offset highestReset(const GroupPartition& place) const;
    /// A static member that returns starts no rebalance, even if the topics or its subscription have changed.
    bool hasKeptPlan(const GroupId& group, Generation generation) const {
        return keptPlans_.contains({group, generation});
    }

private:
    using RequestId = std::tuple<NodeId, Incarnation, CorrelationId>;

    struct SentCommit {
        GroupPartition place;
        std::size_t index = 0;
    };

    void onRequest(Instant now, const Request& request);
    void onResponse(Instant now, const RequestId& id, const ResponseBody& body);
    void onEvent(const Event& event);
    void onAnswerTo(const GroupId& group, const ResponseBody& body);

    std::size_t seenEvents_ = 0;
    std::map<RequestId, ProduceRequest> sentBatches_;
    std::map<RequestId, std::vector<SentCommit>> sentCommits_;
    std::map<TopicPartition, std::vector<AckedBatch>> ackedBatches_;
    std::map<GroupPartition, std::vector<Commit>> commits_;
    std::map<GroupPartition, std::set<Offset>> processed_;
    std::set<TopicPartition> unclean_;
    std::set<GroupId> reset_;
    std::map<GroupPartition, Offset> highestResets_;
    std::set<std::pair<GroupId, Generation>> keptPlans_;
};

} // namespace lab::test
