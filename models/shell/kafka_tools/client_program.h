#pragma once

#include "models/shell/program/tool.h"

namespace lab::shell {

/// Starts a producer or a consumer on a node of its own, and returns that. The node is named after the client
/// id if one is given and free, and otherwise after `prefix` and a number. Throws Failure at the limit.
NodeId startClient(const ToolContext& context, const std::string& prefix, const std::string& givenId,
                   ClientProcess::Spec spec);

/// A program that shows a broker or a client, and ends when that does.
class NodeProgram : public Program {
public:
    explicit NodeProgram(NodeId node) : node_(node) {}

    void run(const ProgramContext& context) final;
    void terminate(const ProgramContext& context, ProcessSignal signal) final {
        context.host.signal(node_, signal);
    }
    std::optional<NodeId> node() const final { return node_; }

protected:
    virtual void onRecords(const ProgramContext& /*context*/, const RecordRun& /*records*/) {}
    virtual void onSent(const ProgramContext& /*context*/, const SendOutcome& /*outcome*/) {}
    /// Is called after the news, while the process is up. It may throw Failure, which closes the process.
    virtual void work(const ProgramContext& /*context*/) {}
    /// Is not called if the process was killed.
    virtual void onEnded(const ProgramContext& /*context*/) {}

    /// Has the process close, unless it is closing already.
    void close(const ProgramContext& context) const;
    const Process& processIn(const World& world) const { return world.process(node_); }

private:
    void take(const ProgramContext& context, const ProcessOutput& news);
    void onChanged(const ProgramContext& context, ProcessState state);

    NodeId node_;
    bool hasFailed_ = false;
};

} // namespace lab::shell
