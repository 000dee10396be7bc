#pragma once

#include "broker/sim/world/world.h"

namespace lab {

/// The run that real clients take part in. Its clock follows the wall clock.
class Host {
public:
    virtual ~Host() = default;

    virtual const World& world() const = 0;
    /// Brings the world up to the present, and returns what its brokers have answered since the last call.
    virtual std::vector<Reply> catchUp() = 0;
    /// False while it replays the past, which takes no input.
    virtual bool isLive() const = 0;
    /// The world takes it in at once.
    virtual void feed(Input input) = 0;
    /// In canonical form. Throws std::runtime_error, with the cause, if Kafka would refuse them.
    virtual Config checkedTopicSettings(const Config& settings) const = 0;
    /// Why the world cannot go on, in the user's words.
    virtual std::string explain(const std::exception& error) const { return error.what(); }
};

} // namespace lab
