#pragma once

#include "models/shell/shell_session.h"

namespace lab::test {

/// A terminal whose commands return what they print.
class TestShell {
public:
    explicit TestShell(Scenario scenario = shell::ShellSession::emptyCluster(), Duration start = {});
    TestShell(const TestShell&) = delete;
    TestShell& operator=(const TestShell&) = delete;
    ~TestShell() = default;

    /// Types the lines, and returns the lines that they print. Hints begin with "hint: ".
    QStringList type(const QString& lines);

    const World& world() const { return session_.world(); }
    Scenario scenario() const { return session_.scenario(); }

private:
    QStringList printed_;
    shell::ShellSession session_;
};

} // namespace lab::test
