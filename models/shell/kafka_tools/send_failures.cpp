#include "models/shell/kafka_tools/send_failures.h"

#include "models/shell/program/failures.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

/// Empty if the error's usual message fits.
QString timeoutMessageOf(const ProgramContext& context, NodeId node, const SendOutcome& outcome) {
    const KafkaProducer* producer = context.world().client(node).kafkaProducer();
    if (outcome.error != ErrorCode::RequestTimedOut || producer == nullptr ||
        producer->partitionCount() > 0) {
        return {};
    }
    return filled("Topic %1 not present in metadata after %2 ms.",
                  context.names().topics[outcome.partition.topic], producer->core().config.maxBlock.count());
}

} // namespace

void printSendFailure(const ProgramContext& context, NodeId producer, const SendOutcome& outcome) {
    // Java logs each record. One entry for the batch says as much.
    context.log(filled("ERROR Error when sending %1 message(s) to topic %2 with error:", outcome.records,
                       context.names().topics[outcome.partition.topic]),
                ScreenLine::Kind::Error);
    context.printError(KafkaException(outcome.error, timeoutMessageOf(context, producer, outcome)).text());
}

} // namespace lab::shell
