#pragma once

#include "broker/sim/scenario/scenario.h"
#include "tests/campaign/dice.h"

namespace lab::test {

struct Choice {
    std::string key;
    std::vector<std::string> values;
};

/// Gives each setting one of its values with a chance of `chance` percent, and otherwise leaves it alone.
void vary(Dice& dice, Config& config, std::int32_t chance, std::initializer_list<Choice> choices);
/// A small cluster with its topics and clients. Most setups have short timeouts, so that many timeouts expire
/// in a short run.
Setup randomSetup(Dice& dice);

Config randomStrategies(Dice& dice);
std::vector<std::string> randomTopics(Dice& dice, const Setup& setup);
Duration randomProcessingTime(Dice& dice);

} // namespace lab::test
