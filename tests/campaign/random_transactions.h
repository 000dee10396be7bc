#pragma once

#include "broker/sim/scenario/scenario.h"
#include "tests/campaign/dice.h"

namespace lab::test {

/// The topic that consumers write their output to. Nobody subscribes to it.
inline constexpr std::string_view kOutputTopic = "out";

/// Gives most of a setup's producers transactions, and makes some of its groups read, transform and write.
void addTransactions(Dice& dice, Setup& setup);

} // namespace lab::test
