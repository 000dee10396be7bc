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
        /// For a POSIX shell.
        QString text;
    };

    /// Throws InputError unless it leaves a port for each broker.
    static std::uint16_t firstPort(const Field& value, std::int32_t brokers);
    /// With up to three brokers, so that one may be down.
    static QString bootstrap(std::uint16_t firstPort, std::int32_t brokers);
    /// Their consumers join the group on view, with a strategy that its members have.
    static std::vector<Command> of(const GroupFocus& focus, std::uint16_t firstPort);
};

} // namespace lab
