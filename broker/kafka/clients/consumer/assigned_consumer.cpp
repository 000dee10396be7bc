#include "broker/kafka/clients/consumer/assigned_consumer.h"

#include "broker/core/overloaded.h"

namespace lab {

AssignedConsumer::AssignedConsumer(const ConsumerConfig& config, std::int32_t brokerCount,
                                   TopicPartition partition, std::optional<Offset> start)
    : core_(GroupId(), config), positions_(config.connection), fetcher_(config.connection, brokerCount) {
    core_.metadata.requireTopics({partition.topic}, config.createsTopics);
    core_.subscriptions.assign({partition});
    if (start) {
        core_.subscriptions.seek({partition, *start});
    } else {
        core_.subscriptions.requestReset(partition);
    }
}

std::vector<RecordRun> AssignedConsumer::poll(ClientContext& context) {
    positions_.run(context, core_);
    std::vector<RecordRun> records = fetcher_.collect(core_);
    fetcher_.sendFetches(context, core_);
    core_.metadata.refreshIfDue(context, core_.network);
    for (const RecordRun& run : records) {
        context.traffic().of(run.partition.topic).out.add(run.records());
    }
    return records;
}

void AssignedConsumer::handle(ClientContext& context, Response& response) {
    const BrokerId from = brokerAt(response.from);
    const Overloaded route{
        [&](FetchResponse& body) { fetcher_.handle(context, core_, from, body); },
        [&](MetadataResponse& body) { core_.metadata.handle(context, core_.network, body); },
        [&](ListOffsetsResponse& body) { positions_.handle(context, core_, from, body); },
        [](auto&) { failOnUnexpectedMessage(); },
    };
    std::visit(route, response.body);
}

} // namespace lab
