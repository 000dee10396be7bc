#pragma once

#include "broker/sim/world/world.h"

namespace lab {

/// Carries out one action in a world, or reports why it cannot be.
class ActionRunner {
public:
    static void run(World& world, const Action& action);
    /// Does nothing to a consumer that is not running when its turn comes, except to change its settings.
    static void run(World& world, const RestartStep& step);

    /// Returns false, and reports nothing, if the target cannot take the signal.
    static bool runForCommand(World& world, const Signal& signal);

private:
    ActionRunner(World& world, const Action& action);

    // Each either calls reject(), or calls accept() and then does its work.
    void carryOut(const Signal& signal);
    void carryOut(const PowerCut& cut);
    void carryOut(const LinkChange& change);
    void carryOut(const Produce& burst);
    void carryOut(const EndTransaction& end);
    void carryOut(const Reconfigure& change);
    void carryOut(const RollingRestart& restart);
    void carryOut(const Assign& assignment);
    void carryOut(const TypeText& typed);
    void carryOut(const ControlKey& key);
    /// Hands an admin action to the Administrator. It is reported as taken or rejected only later, when the
    /// cluster has answered.
    void submit(const AdminAction& action);

    bool isProcess(NodeId node) const;
    /// Null unless the target is a producer that is running.
    const ProducerApp* targetedProducer() const;
    /// Accepts the action if its target can take the signal, and otherwise rejects it.
    bool admit(const Target& target, ProcessSignal signal);
    void accept();
    void reject(std::variant<ErrorCode, Refusal> reason);
    /// Empty if no node has the target's role just now.
    std::optional<NodeId> resolve(const Target& target) const;
    ErrorCode whyUnresolved(const Target& target) const;
    BrokerId chooseBootstrapServer() const;
    std::vector<TopicId> topicsOf(const GroupId& group) const;

    World& world_;
    const Action& action_;
    std::optional<NodeId> target_;
    bool isStep_ = false;
};

} // namespace lab
