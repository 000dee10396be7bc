#pragma once

#include "gui/cli/commands.h"
#include "models/evidence/watch/watch_target.h"

namespace lab {

struct ServeOptions {
    ScenarioOptions scenario;
    std::string port = "9092";
    bool json = false;
};

struct WatchOptions {
    std::string bootstrap;
    std::string commandConfig;
    std::string duration;
    std::vector<std::string> groups;
    std::vector<std::string> topics;
    bool json = false;
    std::string output;
};

/// The commands that run on the wall clock. They print events as they happen, and a report at the end.
class LiveCommands {
    Q_DECLARE_TR_FUNCTIONS(LiveCommands)

public:
    static void serve(const ServeOptions& options);
    static void watch(const WatchOptions& options);

private:
    static WatchTarget targetOf(const WatchOptions& options);
};

} // namespace lab
