#pragma once

#include "broker/sim/scenario/scenario.h"
#include "tests/campaign/dice.h"

namespace lab::test {

/// Sets one setting of the cluster, or of one topic, producer or group, to zero or another extreme.
void addExtremeSetting(Dice& dice, Setup& setup);

} // namespace lab::test
