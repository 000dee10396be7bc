#pragma once

#include "broker/sim/scenario/scenario.h"
#include "tests/campaign/dice.h"

namespace lab::test {

/// A small cluster with its topics and clients. Most setups have short timeouts, so that many timeouts expire
/// in a short run.
Setup randomSetup(Dice& dice);

Config randomStrategies(Dice& dice);
std::vector<std::string> randomTopics(Dice& dice, const Setup& setup);
Duration randomProcessingTime(Dice& dice);

} // namespace lab::test
