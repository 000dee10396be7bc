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
    virtual void type(ShellHost& host, const Type& typed) = 0;
    virtual void press(ShellHost& host, const ControlKey& key) = 0;
    /// Takes a delivery to the node of one of its terminals.
    virtual void handle(ShellHost& host, Delivery& delivery) = 0;
    virtual void show(ShellHost& host, const std::vector<ProcessOutput>& output) = 0;

protected:
    Shell() = default;
    Shell(const Shell&) = default;
    Shell& operator=(const Shell&) = default;
};

/// Holds a shell by value, so that copying a world copies its shell.
class OwnedShell {
public:
    explicit OwnedShell(std::unique_ptr<Shell> shell = nullptr) : shell_(std::move(shell)) {}
    OwnedShell(const OwnedShell& other) : shell_(other.shell_ ? other.shell_->clone() : nullptr) {}
    OwnedShell(OwnedShell&&) noexcept = default;
    OwnedShell& operator=(const OwnedShell& other) {
        shell_ = OwnedShell(other).shell_;
        return *this;
    }
    OwnedShell& operator=(OwnedShell&&) noexcept = default;
    ~OwnedShell() = default;

    Shell& operator*() const {
        if (!shell_) {
            throw std::logic_error("a scenario with commands needs a world with a shell");
        }
        return *shell_;
    }
    Shell* operator->() const { return &**this; }

private:
    std::unique_ptr<Shell> shell_;
};

} // namespace lab
