#pragma once

#include "models/shell/program/tool.h"

// Kafka's command-line tools. Each is in a file of its own, which names the class in Kafka that it stands
// for. What they print is Kafka's wording, and is never translated.
namespace lab::shell {

Tool topicsTool();
Tool consoleProducerTool();
Tool consoleConsumerTool();
Tool consoleShareConsumerTool();
Tool consumerGroupsTool();
Tool shareGroupsTool();
Tool groupsTool();
Tool configsTool();
Tool reassignPartitionsTool();
Tool leaderElectionTool();
Tool getOffsetsTool();
Tool deleteRecordsTool();
Tool dumpLogTool();
Tool logDirsTool();
Tool transactionsTool();
Tool metadataQuorumTool();
Tool producerPerfTestTool();
Tool serverStartTool();
Tool serverStopTool();

} // namespace lab::shell
