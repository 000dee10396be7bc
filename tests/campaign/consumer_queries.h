#pragma once

#include "broker/sim/world/world.h"

namespace lab::test {

inline const ConsumerSpec& specOf(const World& world, NodeId consumer) {
    return std::get<ConsumerLaunch>(world.client(consumer).spec()).spec;
}

inline const ConsumerCore& coreOf(const World& world, NodeId consumer) {
    return world.client(consumer).consumer()->consumer().core();
}

} // namespace lab::test
