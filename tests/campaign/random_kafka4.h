#pragma once

#include "broker/sim/scenario/scenario.h"
#include "tests/campaign/dice.h"

namespace lab::test {

/// Moves a setup to Kafka 4.2, where some of its groups become share groups, or mix both protocols.
void moveToKafka4(Dice& dice, Setup& setup);
/// The change of settings with which a consumer that has `config` speaks the other protocol.
ConfigChange otherProtocol(Dice& dice, const Config& config);

} // namespace lab::test
