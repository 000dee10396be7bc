#pragma once

#include "models/shell/terminal.h"

namespace lab::shell {

/// The shell of a world: its terminals, each opened by the first thing that is typed into it, and the machine
/// that they are on. Nothing here touches the computer that the lab runs on.
class Terminals final : public Shell {
public:
    /// The world must come from worldOf().
    static const Terminals& of(const World& world) { return dynamic_cast<const Terminals&>(world.shell()); }

    explicit Terminals(const ClusterConfig& cluster) : machine_{TextFiles(cluster)} {}

    std::unique_ptr<Shell> clone() const override { return std::make_unique<Terminals>(*this); }
    void type(ShellHost& host, const TypeText& typed) override;
    void press(ShellHost& host, const ControlKey& key) override;
    void handle(ShellHost& host, Delivery& delivery) override;
    void show(ShellHost& host, const std::vector<ProcessOutput>& output) override;

    const Machine& machine() const { return machine_; }
    /// Null until something has been typed into it.
    const Terminal* find(std::int32_t number) const {
        return terminals_.contains(number) ? &terminals_.at(number) : nullptr;
    }
    /// By their numbers.
    std::map<std::int32_t, TerminalView> views(const World& world) const;

private:
    Terminal& open(ShellHost& host, std::int32_t number);
    void deliverSignals(ShellHost& host);

    Machine machine_;
    std::map<std::int32_t, Terminal> terminals_;
};

} // namespace lab::shell

namespace lab {

/// The scenario's world at its start, with the shell that its commands need.
World worldOf(const Scenario& scenario);

} // namespace lab
