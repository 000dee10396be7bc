#include "broker/core/contains.h"
#include "broker/kafka/controller/placement.h"
#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/kafka_tools/reassignment_throttles.h"
#include "models/shell/kafka_tools/tool_json.h"
#include "models/shell/kafka_tools/topic_lookup.h"
#include "models/shell/program/columns.h"
#include "models/text/words.h"

// Kafka: ReassignPartitionsCommand.
namespace lab::shell {

namespace {

/// Only the present replicas are in a known folder, and only Kafka 4's tool asks the brokers for it.
QString planJson(const ToolContext& context, const ReplicaPlan& plan, bool isPresent) {
    ToolJson partitions = ToolJson::array();
    for (const auto& [partition, replicas] : plan) {
        ToolJson ids = ToolJson::array();
        ToolJson folders = ToolJson::array();
        for (const BrokerId broker : replicas) {
            ids.push_back(broker.value);
            folders.push_back(isPresent && context.kafka().hasReworkedTools ? logDirOf(broker) : "any");
        }
        partitions.push_back({{"topic", context.names().topics[partition.topic]},
                              {"partition", partition.partition},
                              {"replicas", std::move(ids)},
                              {"log_dirs", std::move(folders)}});
    }
    return textOfJson({{"version", 1}, {"partitions", std::move(partitions)}});
}

Brokers replicasOfEntry(const ToolJson& entry) {
    Brokers replicas;
    for (const ToolJson& id : entry.at("replicas")) {
        const BrokerId broker{id.get<std::int32_t>()};
        if (contains(replicas, broker)) {
            throw Failure(filled("Partition replica lists may not contain duplicate entries: %1 contains "
                                 "multiple entries for %2",
                                 nameOf(partitionOfEntry(entry)), broker));
        }
        const std::string folder =
            entry.contains("log_dirs") ? entry["log_dirs"].at(replicas.size()).get<std::string>() : "any";
        if (folder != "any" && folder != logDirOf(broker)) {
            failForLackOf(filled("a second log directory: broker %1 has only %2", broker, logDirOf(broker)));
        }
        replicas.push_back(broker);
    }
    if (replicas.empty()) {
        throw Failure("Partition replica list cannot be empty");
    }
    return replicas;
}

ReplicaPlan readReplicaPlan(const ToolContext& context) {
    ReplicaPlan plan;
    forEachJsonEntry(context.readFile(context.options.require("reassignment-json-file")), "partitions",
                     [&](const ToolJson& entry) {
                         const PartitionName name = partitionOfEntry(entry);
                         if (!plan.emplace(namePartition(context, name), replicasOfEntry(entry)).second) {
                             throw Failure("Partition reassignment contains duplicate topic partitions: " +
                                           toText(nameOf(name)));
                         }
                     });
    if (plan.empty()) {
        throw Failure("Partition reassignment list cannot be empty");
    }
    return plan;
}

ReplicaPlan presentReplicas(const ToolContext& context, const MetadataImage& image, const ReplicaPlan& plan) {
    ReplicaPlan present;
    for (const auto& [partition, target] : plan) {
        if (image.find(partition) == nullptr) {
            throw KafkaException(ErrorCode::UnknownTopicOrPartition,
                                 image.partitionCount(partition.topic) == 0
                                     ? filled("Topic %1 not found.", context.nameOf(partition.topic))
                                     : "Unable to find partition: " + context.nameOf(partition));
        }
        present[partition] = image.find(partition)->replicas;
    }
    return present;
}

const std::vector<ListReassignmentsResponse::Move>& movesUnderWay(const ToolContext& context) {
    return context.admin.askController(ListReassignmentsRequest{}).moves;
}

void generatePlan(const ToolContext& context) {
    const QString text = context.readFile(context.options.require("topics-to-move-json-file"));
    Brokers brokers = brokersIn(context.options.require("broker-list"), ',', "option broker-list");
    const MetadataImage& image = context.admin.metadata();
    std::ranges::sort(brokers);
    if (const auto twice = std::ranges::adjacent_find(brokers); twice != brokers.end()) {
        throw Failure(filled("Broker list contains duplicate entries: [%1]", *twice));
    }
    std::erase_if(brokers, [&image](BrokerId broker) { return !contains(listedBrokers(image), broker); });

    ReplicaPlan proposed;
    forEachJsonEntry(text, "topics", [&](const ToolJson& entry) {
        const TopicId topic = context.nameTopic(toText(entry.at("topic").get<std::string>()));
        const auto factor = static_cast<std::int32_t>(
            presentReplicas(context, image, {{{topic, 0}, {}}}).begin()->second.size());
        if (factor > std::ssize(brokers)) {
            throw KafkaException(
                ErrorCode::InvalidReplicationFactor,
                filled("Replication factor: %1 larger than available brokers: %2.", factor, brokers.size()));
        }
        for (const TopicPartition partition : image.partitionsOf({topic})) {
            proposed[partition] = placeReplicas(partition.partition, factor, brokers);
        }
    });
    context.print(filled(
        "Current partition replica assignment\n%1\n\nProposed partition reassignment configuration\n%2",
        planJson(context, presentReplicas(context, image, proposed), true),
        planJson(context, proposed, false)));
}

/// A move without a target cancels the one under way.
void sendMoves(const ToolContext& context, const AlterReassignmentsRequest& request, const char* doing) {
    QStringList failures;
    for (const auto& [partition, error] : context.admin.askController(request).partitions) {
        if (error != ErrorCode::None) {
            failures << filled("%1: %2", context.nameOf(partition), KafkaException(error).message());
        }
    }
    if (!failures.isEmpty()) {
        throw Failure(filled("Error %1:\n%2", doing, failures.join('\n')));
    }
}

void executePlan(const ToolContext& context) {
    const ReplicaPlan plan = readReplicaPlan(context);
    const std::vector<ListReassignmentsResponse::Move>& underWay = movesUnderWay(context);
    if (!underWay.empty() && !context.options.has("additional")) {
        throw Failure(
            "Cannot execute because there is an existing partition assignment. Use --additional to override "
            "this and create a new partition assignment in addition to the existing one. The --additional "
            "flag can also be used to change the throttle by resubmitting the current reassignment.");
    }
    const MetadataImage& image = context.admin.metadata();
    AlterReassignmentsRequest request;
    Partitions partitions;
    for (const auto& [partition, target] : plan) {
        for (const BrokerId broker : target) {
            if (!contains(listedBrokers(image), broker)) {
                throw Failure("Unknown broker id " + toText(broker));
            }
        }
        request.moves.push_back({partition, target});
        partitions.push_back(partition);
    }

    context.print(filled("Current partition replica assignment\n\n%1\n\nSave this to use as the "
                         "--reassignment-json-file option during rollback",
                         planJson(context, presentReplicas(context, image, plan), true)));
    if (const std::optional<std::int64_t> rate = context.options.findNumber("throttle", -1); rate >= 0) {
        context.print("Warning: You must run --verify periodically, until the reassignment completes, to "
                      "ensure the throttle is removed.");
        setThrottles(context, image, plan, underWay, *rate);
    }
    sendMoves(context, request, "reassigning partition(s)");
    context.print(filled("Successfully started partition reassignment%1 for %2", plan.size() == 1 ? "" : "s",
                         partitionNames(context, partitions).join(',')));
}

void verifyPlan(const ToolContext& context) {
    const ReplicaPlan plan = readReplicaPlan(context);
    const std::vector<ListReassignmentsResponse::Move>& underWay = movesUnderWay(context);
    const ReplicaPlan present = presentReplicas(context, context.admin.metadata(), plan);
    context.print("Status of partition reassignment:");
    for (const auto& [partition, target] : plan) {
        const QString name = context.nameOf(partition);
        if (std::ranges::count(underWay, partition, &ListReassignmentsResponse::Move::partition) > 0) {
            context.print(filled("Reassignment of partition %1 is still in progress.", name));
        } else if (present.at(partition) == target) {
            context.print(filled("Reassignment of partition %1 is completed.", name));
        } else {
            context.print(filled(
                "There is no active reassignment of partition %1, but replica set is %2 rather than %3.",
                name, commaList(present.at(partition)), commaList(target)));
        }
    }
    context.print({});
    if (underWay.empty() && !context.options.has("preserve-throttles")) {
        clearThrottles(context, plan);
    }
}

void cancelPlan(const ToolContext& context) {
    const ReplicaPlan plan = readReplicaPlan(context);
    AlterReassignmentsRequest request;
    Partitions cancelled;
    for (const ListReassignmentsResponse::Move& move : movesUnderWay(context)) {
        if (plan.contains(move.partition)) {
            request.moves.push_back({move.partition});
            cancelled.push_back(move.partition);
        }
    }
    if (cancelled.empty()) {
        context.print("None of the specified partition reassignments are active.");
    } else {
        sendMoves(context, request, "cancelling partition reassignments");
        context.print(filled("Successfully cancelled partition reassignment%1 for: %2",
                             cancelled.size() == 1 ? "" : "s", partitionNames(context, cancelled).join(',')));
    }
    // Kafka prints no line break after this.
    context.streams.output.push_back({.text = "None of the specified partition moves are active.",
                                      .isEnded = context.options.has("preserve-throttles")});
    if (!context.options.has("preserve-throttles")) {
        clearThrottles(context, plan);
    }
}

void listMoves(const ToolContext& context) {
    const std::vector<ListReassignmentsResponse::Move>& moves = movesUnderWay(context);
    context.print(moves.empty() ? "No partition reassignments found." : "Current partition reassignments:");
    for (const auto& [partition, replicas, adding, removing] : moves) {
        context.print(filled("%1: replicas: %2.%3%4", context.nameOf(partition), commaList(replicas),
                             adding.empty() ? "" : filled(" adding: %1.", commaList(adding)),
                             removing.empty() ? "" : filled(" removing: %1.", commaList(removing))));
    }
}

void runReassignPartitions(const ToolContext& context) {
    static constexpr auto kActions = std::to_array<ToolAction>({
        {"generate", generatePlan},
        {"execute", executePlan},
        {"verify", verifyPlan},
        {"cancel", cancelPlan},
        {"list", listMoves},
    });
    const ToolAction& action = chosenAction(context.options, kActions);
    if (!context.options.has("bootstrap-server")) {
        throw UsageError("Please specify either --bootstrap-server or --bootstrap-controller");
    }
    if (const QStringList misplaced = context.options.among({"throttle", "additional"});
        !context.options.has("execute") && !misplaced.isEmpty()) {
        throw UsageError(
            filled(R"(Option "[%1]" can't be used with action "[%2]")", misplaced.front(), action.name));
    }
    action.run(context);
}

} // namespace

Tool reassignPartitionsTool() {
    return {
        .name = "kafka-reassign-partitions",
        .summary = "Moves the replicas of partitions to other brokers.",
        .run = runReassignPartitions,
        .mainClass = "org.apache.kafka.tools.reassign.ReassignPartitionsCommand",
        .options =
            {{
                 kBootstrapServer,
                 {"generate", "", "Proposes a plan, and changes nothing."},
                 {"execute", "", "Starts the moves of a plan."},
                 {"verify", "", "Shows how far they are, and takes the throttle off once all are done."},
                 {"cancel", "", "Stops them, and goes back to the old replicas."},
                 {"list", "", "Shows all moves under way."},
                 {"topics-to-move-json-file", "FILE",
                  R"(For --generate: {"topics":[{"topic":"first"}],"version":1})"},
                 {"broker-list", "0,1,2", "For --generate: the brokers to spread the replicas over."},
                 {"reassignment-json-file", "FILE",
                  R"({"version":1,"partitions":[{"topic":"first","partition":0,"replicas":[1,2]}]})"},
                 {"throttle", "BYTES", "Limits the copying to this much a second on each broker."},
                 {"additional", "", "Starts the moves although others are under way."},
                 {"preserve-throttles", "", "Leaves the throttle on."},
                 {"disable-rack-aware", "", "Changes nothing here, as the lab's brokers have no racks."},
                 kAdminConfig,
             },
             {"bootstrap-controller", "replica-alter-log-dirs-throttle", "timeout",
              "disallow-replication-factor-change"},
             {{"generate", {"topics-to-move-json-file", "broker-list"}}}},
        .failure = "Error: {exception}",
    };
}

} // namespace lab::shell
