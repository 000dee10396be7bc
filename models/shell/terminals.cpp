#include "models/shell/terminals.h"

#include "models/text/words.h"

namespace lab::shell {

void Terminals::type(ShellHost& host, const TypeText& typed) {
    open(host, typed.terminal).type(host, machine_, toText(typed.text));
    deliverSignals(host);
}

void Terminals::press(ShellHost& host, const ControlKey& key) {
    Terminal& terminal = open(host, key.terminal);
    if (key.verb == ControlKey::Verb::Interrupt) {
        terminal.interrupt(host, machine_);
    } else {
        terminal.endInput(host, machine_);
    }
    deliverSignals(host);
}

void Terminals::handle(ShellHost& host, Delivery& delivery) {
    for (auto& [number, terminal] : terminals_) {
        if (terminal.node() == delivery.to) {
            terminal.handle(host, machine_, delivery);
        }
    }
    deliverSignals(host);
}

void Terminals::show(ShellHost& host, const std::vector<ProcessOutput>& output) {
    for (auto& [number, terminal] : terminals_) {
        terminal.show(host, machine_, output);
    }
    deliverSignals(host);
}

std::map<std::int32_t, TerminalView> Terminals::views(const World& world) const {
    std::map<std::int32_t, TerminalView> views;
    for (const auto& [number, terminal] : terminals_) {
        views.emplace(number, terminal.view(world));
    }
    return views;
}

Terminal& Terminals::open(ShellHost& host, std::int32_t number) {
    if (!terminals_.contains(number)) {
        const auto isFree = [&host](const std::string& name) {
            return !host.world().names().nodes.find(name);
        };
        terminals_.emplace(number,
                           host.addTerminal(firstFreeName("terminal-" + std::to_string(number), isFree)));
    }
    return terminals_.at(number);
}

/// A signal may let a terminal go on to another kill.
void Terminals::deliverSignals(ShellHost& host) {
    for (auto posted = machine_.processes.takePosted(); !posted.empty();
         posted = machine_.processes.takePosted()) {
        for (const auto& [pid, signal] : posted) {
            for (auto& [number, terminal] : terminals_) {
                terminal.signal(host, machine_, pid, signal);
            }
        }
    }
}

} // namespace lab::shell

namespace lab {

World worldOf(const Scenario& scenario) {
    World world(scenario);
    world.setShell(std::make_unique<shell::Terminals>(world.cluster()));
    return world;
}

} // namespace lab
