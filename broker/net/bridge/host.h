#pragma once

#include "broker/sim/world/world.h"

namespace lab {

/// What the server needs from the run that real clients take part in. That run's clock follows the wall
/// clock.
class Host {
public:
    virtual ~Host() = default;

    virtual const World& world() const = 0;
    /// Brings the world up to the present, and returns what its brokers have answered since the last call.
    virtual std::vector<Reply> catchUp() = 0;
    /// False while the run is replaying its past, during which it takes no input.
    virtual bool isLive() const = 0;
    /// Gives the world an input from a real client. The input takes effect before the call returns.
    virtual void feed(Input input) = 0;
    /// Returns the settings in canonical form. Throws std::runtime_error, with the cause, if Kafka would
    /// refuse them.
    virtual Config checkedSettings(Scope scope, const Config& settings) const = 0;
    /// Turns an exception that has stopped the world into a message for the user.
    virtual std::string explain(const std::exception& error) const { return error.what(); }
};

} // namespace lab
