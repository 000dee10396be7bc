#pragma once

#include "broker/sim/scenario/scenario.h"
#include "tests/campaign/dice.h"

namespace lab::test {

/// A small cluster with its topics and clients. Most have short timeouts, so that a short run has many ring.
Setup randomSetup(Dice& dice);

Config randomStrategies(Dice& dice);
std::vector<std::string> randomTopics(Dice& dice, const Setup& setup);
Duration randomProcessingTime(Dice& dice);

} // namespace lab::test
