#pragma once

#include "models/shell/program/tool.h"

namespace lab::shell {

/// Runs a tool's code again after each answer, until it comes to its end. Of what the code prints, only the
/// part that is new comes out.
class RunningTool final : public Program {
public:
    RunningTool(const Tool& tool, QStringList arguments, QString folder)
        : tool_(&tool), arguments_(std::move(arguments)), folder_(std::move(folder)) {}

    std::unique_ptr<Program> clone() const override { return std::make_unique<RunningTool>(*this); }
    void run(const ProgramContext& context) override;
    std::unique_ptr<Program> takeSuccessor() override { return successor_ ? successor_->clone() : nullptr; }
    KafkaClient* client() override { return started_ ? &started_->client : nullptr; }

private:
    /// What stays the same from one pass to the next.
    struct Started {
        Options options;
        TextFiles files;
        KafkaAdminClient client;
        BrokerId bootstrap;
        Duration timeout;
    };

    Started start(const ProgramContext& context) const;
    void runPass(const ProgramContext& context);
    void remarkOnOptions(const ToolContext& context) const;
    void hintAtIgnoredWords(const ToolContext& context) const;

    const Tool* tool_;
    QStringList arguments_;
    QString folder_;
    std::optional<Started> started_;
    std::size_t printedLines_ = 0;
    std::shared_ptr<const Program> successor_;
};

} // namespace lab::shell
