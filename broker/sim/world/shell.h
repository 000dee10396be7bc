#pragma once

#include "broker/kafka/node/delivery.h"
#include "broker/sim/ledger/process_output.h"
#include "broker/sim/scenario/action.h"

#include <memory>

namespace lab {

class ShellHost;

/// The terminals of a world, and the commands that run in them. It is part of the world's state, so it must
/// be deterministic. The engine leaves the implementation to models/shell/, which deals in text.
class Shell {
public:
    virtual ~Shell() = default;

    virtual std::unique_ptr<Shell> clone() const = 0;
    virtual void type(ShellHost& host, const TypeText& typed) = 0;
    virtual void press(ShellHost& host, const ControlKey& key) = 0;
    /// Takes a delivery to the node of one of its terminals.
    virtual void handle(ShellHost& host, Delivery& delivery) = 0;
    virtual void show(ShellHost& host, const std::vector<ProcessOutput>& output) = 0;

protected:
    Shell() = default;
    Shell(const Shell&) = default;
    Shell& operator=(const Shell&) = default;
};

} // namespace lab
