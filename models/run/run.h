#pragma once

#include "models/run/failure_recorder.h"
#include "models/run/group_recorder.h"
#include "models/run/new_reads.h"
#include "models/run/produce_recorder.h"
#include "models/run/transaction_recorder.h"
#include "models/run/transit_recorder.h"

#include <map>
#include <memory>

namespace lab {

/// A world together with the history that charts need.
class Run {
public:
    /// Single records and messages are kept track of in a scenario with up to this many partitions and
    /// clients.
    static constexpr std::size_t kMostDetailed = 48;

    explicit Run(std::shared_ptr<const Scenario> scenario);

    void advanceTo(Instant time, const StepHook& beforeStep = {});
    /// Continues under the new scenario. Returns false instead if that scenario would have had a different
    /// past.
    bool adopt(const std::shared_ptr<const Scenario>& scenario);

    /// Only the run to which real clients are connected needs these two.
    void keepReplies() { world_.keepReplies(); }
    std::vector<Reply> takeReplies() { return world_.takeReplies(); }

    Instant now() const { return world_.now(); }
    const std::shared_ptr<const Scenario>& scenario() const { return scenario_; }
    const World& world() const { return world_; }
    /// The scenario's groups in its order, and then those of commands and real clients.
    const std::vector<GroupRecorder>& groups() const { return groups_; }
    ClusterHistory clusterHistory() const;
    /// The scenario's producers in its order, and then those that commands have started.
    const std::vector<NodeId>& producers() const { return producers_; }
    /// The same, with the consumers that have an output.
    const std::vector<NodeId>& writers() const { return writers_; }
    std::vector<std::string> writerNames() const;
    const TransactionRecorder& transactions() const { return transactions_; }
    /// It has nothing in a scenario without transits().
    const ProduceRecorder& produces() const { return produces_; }
    /// Empty for a scenario that is too large for its records and messages to be drawn.
    const std::optional<TransitRecorder>& transits() const { return transits_; }

private:
    struct ConsumerSlot {
        std::size_t group = 0;
        ConsumerIndex consumer = 0;
    };

    GroupRecorder& recorderOf(const GroupId& group);
    void addRealMember(NodeId node);
    void addConsoleClient(NodeId node, const ClientProcess::Spec& spec);
    void recordMoment(const StepHook& beforeStep);
    void recordByKind(const Event& event);
    void record(const Event& event);
    void observe(NodeId client);
    void onClusterChanged();
    void recheckReaders();
    void sample();

    std::shared_ptr<const Scenario> scenario_;
    World world_;
    std::vector<GroupRecorder> groups_;
    std::map<GroupId, std::size_t> groupIndexes_;
    std::map<NodeId, ConsumerSlot> slots_;
    std::size_t recordedEvents_ = 0;
    ChunkedList<ClusterSpan> spans_;
    FailureRecorder failures_;
    NewReads newReads_;
    std::optional<TransitRecorder> transits_;
    std::vector<NodeId> writers_;
    std::vector<NodeId> producers_;
    TransactionRecorder transactions_;
    ProduceRecorder produces_;
    ChunkedList<TrafficSample> traffic_;
    bool hasClusterChanged_ = true;
    /// See GroupRecorder::nextLookAt().
    Instant nextRecheck_ = kNever;
    Duration samplePeriod_;
    Instant nextSample_;
};

} // namespace lab
