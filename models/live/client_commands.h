#pragma once

#include "models/run/snapshot.h"
#include "models/scenario/field.h"

namespace lab {

/// What a user needs in order to point a real client at the lab.
class ClientCommands {
    Q_DECLARE_TR_FUNCTIONS(ClientCommands)

public:
    struct Command {
        QString purpose;
        /// The command line, for a POSIX shell.
        QString text;
    };

    /// Reads the first broker's port. Throws InputError unless there is room for one port for each broker
    /// from there on.
    static std::uint16_t firstPort(const Field& value, std::int32_t brokers);
    /// The bootstrap servers. Up to three brokers are listed, so that one may be down.
    static QString bootstrap(std::uint16_t firstPort, std::int32_t brokers);
    /// Sample commands, whose consumers join the group on view with a strategy that its members support.
    static std::vector<Command> of(const GroupFocus& focus, std::uint16_t firstPort);
};

} // namespace lab
