#pragma once

#include "models/shell/program/program.h"

namespace lab::shell {

/// Prints what Java's callback logs for records that a producer could not deliver. Kafka:
/// ErrorLoggingCallback.
void printSendFailure(const ProgramContext& context, NodeId producer, const SendOutcome& outcome);

} // namespace lab::shell
