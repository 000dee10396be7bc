#include "broker/core/contains.h"
#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/kafka_tools/topic_lookup.h"
#include "models/shell/program/columns.h"
#include "models/text/words.h"

// Kafka: TransactionsCommand (KIP-664).
namespace lab::shell {

namespace {

void printTabTable(const ToolContext& context, const QStringList& headings,
                   const std::vector<QStringList>& rows) {
    Columns table;
    for (const QString& heading : headings) {
        table.add(heading, heading.size(), Columns::Width::Growing);
    }
    // Each line ends in a tab.
    table.add({}, 0);
    for (const QStringList& row : rows) {
        table.addRow(row + QStringList{""});
    }
    context.print(table.text('\t'));
}

std::vector<std::pair<BrokerId, TransactionDescription>> allTransactions(const ToolContext& context) {
    std::vector<std::pair<BrokerId, TransactionDescription>> all;
    for (const BrokerId broker : listedBrokers(context.admin.metadata())) {
        for (const TransactionDescription& transaction :
             context.admin.ask(broker, ListTransactionsRequest{}).transactions) {
            all.emplace_back(broker, transaction);
        }
    }
    return all;
}

QString timestampText(const ToolContext& context, std::optional<Instant> time) {
    return time ? toText(context.clock().unixTimeOf(*time)) : "-1";
}

void listTransactions(const ToolContext& context) {
    const QRegularExpression pattern =
        topicPattern(context.options.find("transactional-id-pattern").value_or(".*"));
    const std::optional<std::int64_t> shortest = context.options.findNumber("duration-filter", 0);
    const auto all = allTransactions(context);
    const Instant now = context.admin.now();
    std::vector<QStringList> rows;
    for (const auto& [coordinator, transaction] : all) {
        const bool isOldEnough =
            !shortest || (transaction.startedAt && (now - *transaction.startedAt).count() > *shortest);
        if (isOldEnough && toText(transaction.id).contains(pattern)) {
            rows.push_back({toText(transaction.id), toText(coordinator), toText(transaction.producer.id),
                            toText(transaction.state)});
        }
    }
    printTabTable(context, {"TransactionalId", "Coordinator", "ProducerId", "TransactionState"}, rows);
}

void describeTransaction(const ToolContext& context) {
    const TransactionalId id{context.options.require("transactional-id").toStdString()};
    const DescribeTransactionResponse& answer =
        context.admin.askCoordinator(id, DescribeTransactionRequest{id});
    requireSuccess(answer.error);
    const BrokerId coordinator = context.admin.findCoordinator(id);
    const TransactionDescription& found = answer.transaction;
    printTabTable(context,
                  {"CoordinatorId", "TransactionalId", "ProducerId", "ProducerEpoch", "TransactionState",
                   "TransactionTimeoutMs", "CurrentTransactionStartTimeMs", "TransactionDurationMs",
                   "TopicPartitions"},
                  {{toText(coordinator), toText(id), toText(found.producer.id), toText(found.producer.epoch),
                    toText(found.state), toText(found.timeout.count()),
                    found.startedAt ? timestampText(context, found.startedAt) : "None",
                    found.startedAt ? toText((context.admin.now() - *found.startedAt).count()) : "None",
                    partitionNames(context, found.partitions).join(',')}});
}

TopicPartition chosenPartition(const ToolContext& context) {
    const MetadataImage& image = context.admin.metadata();
    const TopicPartition partition{requireTopic(context, image, context.options.require("topic")),
                                   intIn(context.options.require("partition"), "option partition")};
    requireSuccess(image.find(partition) != nullptr ? ErrorCode::None : ErrorCode::UnknownTopicOrPartition);
    return partition;
}

std::optional<BrokerId> chosenBroker(const ToolContext& context) {
    const auto id = context.options.findNumber("broker-id", 0, context.world().cluster().brokers - 1);
    return id ? std::optional(BrokerId{static_cast<std::int32_t>(*id)}) : std::nullopt;
}

const std::vector<DescribeProducersResponse::Producer>& producersIn(const ToolContext& context,
                                                                    TopicPartition partition) {
    const DescribeProducersRequest request{partition};
    const std::optional<BrokerId> broker = chosenBroker(context);
    return (broker ? context.admin.ask(*broker, request) : context.admin.askLeader(partition, request))
        .producers;
}

void describeProducers(const ToolContext& context) {
    std::vector<QStringList> rows;
    for (const DescribeProducersResponse::Producer& producer :
         producersIn(context, chosenPartition(context))) {
        rows.push_back({toText(producer.idAndEpoch.id), toText(producer.idAndEpoch.epoch),
                        toText(producer.coordinatorEpoch), toText(producer.lastSequence),
                        timestampText(context, producer.lastTimestamp),
                        producer.transactionStart ? toText(*producer.transactionStart) : "None"});
    }
    printTabTable(context,
                  {"ProducerId", "ProducerEpoch", "LatestCoordinatorEpoch", "LastSequence", "LastTimestamp",
                   "CurrentTransactionStartOffset"},
                  rows);
}

Partitions partitionsToSearch(const ToolContext& context) {
    if (context.options.among({"topic", "broker-id"}).isEmpty()) {
        throw Failure("The `find-hanging` command requires either --topic or --broker-id to limit the scope "
                      "of the search");
    }
    if (context.options.has("partition")) {
        return {chosenPartition(context)};
    }
    const MetadataImage& image = context.admin.metadata();
    const std::optional<QString> topic = context.options.find("topic");
    Partitions partitions =
        topic ? image.partitionsOf({requireTopic(context, image, *topic)}) : image.partitions();
    if (const std::optional<BrokerId> broker = chosenBroker(context)) {
        std::erase_if(partitions, [&](TopicPartition partition) {
            return !contains(image.find(partition)->replicas, *broker);
        });
    }
    return partitions;
}

/// A transaction hangs if it is open in a partition long after its coordinator has stopped counting that
/// partition.
void findHanging(const ToolContext& context) {
    constexpr std::int64_t kUsualMinutes = 15;
    const std::chrono::minutes longest(
        context.options.findNumber("max-transaction-timeout", 0, std::numeric_limits<std::int32_t>::max())
            .value_or(kUsualMinutes));
    const Partitions partitions = partitionsToSearch(context);
    const auto known = allTransactions(context);
    const Instant now = context.admin.now();
    std::vector<QStringList> rows;
    for (const TopicPartition partition : partitions) {
        for (const DescribeProducersResponse::Producer& producer : producersIn(context, partition)) {
            const auto willEndIt = [&](const auto& entry) {
                return entry.second.producer.id == producer.idAndEpoch.id &&
                       contains(entry.second.partitions, partition);
            };
            const Duration age = now - producer.lastTimestamp.value_or(kStart);
            if (producer.transactionStart && age > longest && std::ranges::none_of(known, willEndIt)) {
                rows.push_back({context.nameOf(partition.topic), toText(partition.partition),
                                toText(producer.idAndEpoch.id), toText(producer.idAndEpoch.epoch),
                                toText(producer.coordinatorEpoch), toText(*producer.transactionStart),
                                timestampText(context, producer.lastTimestamp),
                                toText(age / std::chrono::minutes(1))});
            }
        }
    }
    printTabTable(context,
                  {"Topic", "Partition", "ProducerId", "ProducerEpoch", "CoordinatorEpoch", "StartOffset",
                   "LastTimestamp", "Duration(min)"},
                  rows);
}

void abortInPartition(const ToolContext& context) {
    const TopicPartition partition = chosenPartition(context);
    const Offset start = numberIn(context.options.require("start-offset"), "option start-offset", 0,
                                  std::numeric_limits<Offset>::max());
    const std::vector<DescribeProducersResponse::Producer>& producers = producersIn(context, partition);
    const auto found = std::ranges::find(producers, std::optional(start),
                                         &DescribeProducersResponse::Producer::transactionStart);
    if (found == producers.end()) {
        throw Failure(filled("Could not find any open transactions starting at offset %1 on partition %2",
                             start, context.nameOf(partition)));
    }
    const TransactionMarker marker{found->idAndEpoch, TransactionResult::Abort,
                                   std::max(found->coordinatorEpoch, LeaderEpoch{0})};
    for (const ProduceResponse::Partition& result :
         context.admin.askLeader(partition, WriteTxnMarkersRequest{marker, {partition}}).partitions) {
        requireSuccess(result.error);
    }
}

/// A new epoch fences the producer, and has the coordinator abort its open transaction.
void terminateTransaction(const ToolContext& context) {
    constexpr Duration kTimeoutOfNewEpoch = std::chrono::seconds(30);
    const TransactionalId id{context.options.require("transactionalId").toStdString()};
    requireSuccess(context.admin.askCoordinator(id, InitProducerIdRequest{id, kTimeoutOfNewEpoch}).error);
}

void runTransactions(const ToolContext& context) {
    const std::map<QString, void (*)(const ToolContext&)> commands{
        {"list", listTransactions},
        {"describe", describeTransaction},
        {"describe-producers", describeProducers},
        {"find-hanging", findHanging},
        {"abort", abortInPartition},
        {"forceTerminateTransaction", terminateTransaction},
    };
    context.options.require("bootstrap-server");
    const auto command = commands.find(context.options.operands().join(' '));
    if (command == commands.end()) {
        throw UsageError("Choose one command: list, describe, describe-producers, find-hanging, abort or "
                         "forceTerminateTransaction");
    }
    command->second(context);
}

} // namespace

Tool transactionsTool() {
    return {
        .name = "kafka-transactions",
        .summary = "Shows and ends transactions: list, describe, describe-producers, find-hanging, abort, "
                   "forceTerminateTransaction.",
        .run = runTransactions,
        .mainClass = "org.apache.kafka.tools.TransactionsCommand",
        .options = {{
                        kBootstrapServer,
                        {"transactional-id", "ID", "For describe."},
                        {"transactionalId", "ID", "For forceTerminateTransaction."},
                        {"transactional-id-pattern", "PATTERN", "For list: only the ids that match."},
                        {"duration-filter", "MS", "For list: only transactions that began longer ago."},
                        {"topic", "NAME", "For describe-producers, find-hanging and abort."},
                        {"partition", "N", "For the same."},
                        {"broker-id", "N", "Asks this broker, and not the leader."},
                        {"max-transaction-timeout", "MINUTES",
                         "For find-hanging: how old a transaction must be."},
                        {"start-offset", "N", "For abort: where the transaction begins."},
                        kAdminConfig,
                    },
                    {"producer-id", "producer-epoch", "coordinator-epoch"}},
        .takesOperands = true,
    };
}

} // namespace lab::shell
