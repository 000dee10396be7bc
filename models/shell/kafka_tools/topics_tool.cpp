#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/kafka_tools/tool_settings.h"
#include "models/shell/kafka_tools/topic_description.h"
#include "models/shell/kafka_tools/topic_lookup.h"
#include "models/text/words.h"

// Kafka: TopicCommand.
namespace lab::shell {

namespace {

[[noreturn]] void failTopicCommand(const QString& message) {
    throw Failure("Error while executing topic command : " + message);
}

QString checkTopicOptions(const Options& options) {
    const QStringList actions{"list", "describe", "create", "alter", "delete"};
    QString action = options.requireOneOf(
        actions,
        "Command must include exactly one action: --list, --describe, --create, --alter or --delete");
    if (!options.has("bootstrap-server")) {
        throw Failure("--bootstrap-server must be specified");
    }
    if (action != "list" && action != "describe") {
        options.require("topic");
    }
    if (action == "alter") {
        if (options.has("config")) {
            throw UsageError(
                R"(Option combination "[[bootstrap-server], [config]]" can't be used with option "[alter]" (the kafka-configs CLI supports altering topic configs with a --bootstrap-server option))");
        }
        options.require("partitions");
    }

    const auto allowOnlyWith = [&](const QString& option, const QStringList& allowed) {
        if (!allowed.contains(action)) {
            options.refuseTogether(option, {action});
        }
    };
    allowOnlyWith("config", {"create"});
    allowOnlyWith("partitions", {"create", "alter"});
    allowOnlyWith("replication-factor", {"create"});
    allowOnlyWith("replica-assignment", {"create", "alter"});
    allowOnlyWith("if-exists", {"alter", "delete", "describe"});
    allowOnlyWith("if-not-exists", {"create"});
    allowOnlyWith("exclude-internal", {"list", "describe"});
    allowOnlyWith("topics-with-overrides", {"describe"});
    for (const QString& filter : partitionFilterOptions()) {
        allowOnlyWith(filter, {"describe"});
        options.refuseTogether(filter, {"topics-with-overrides"});
    }
    if (action == "create") {
        options.refuseTogether("replica-assignment", {"partitions", "replication-factor"});
    }
    return action;
}

std::vector<Brokers> replicaAssignmentIn(const Options& options) {
    std::vector<Brokers> partitions;
    for (const QString& list :
         options.find("replica-assignment").value_or(QString()).split(',', Qt::SkipEmptyParts)) {
        const Brokers& replicas = partitions.emplace_back(brokersIn(list, ':', "option replica-assignment"));
        for (const BrokerId broker : replicas) {
            if (std::ranges::count(replicas, broker) > 1) {
                failTopicCommand("Partition replica lists may not contain duplicate entries: " +
                                 toText(broker));
            }
        }
        if (replicas.size() != partitions.front().size()) {
            failTopicCommand(filled("Partition %1 has different replication factor: [%2]",
                                    partitions.size() - 1, list.split(':').join(", ")));
        }
    }
    return partitions;
}

std::optional<std::int32_t> findCount(const Options& options, const QString& name) {
    const std::optional<QString> text = options.find(name);
    return text ? std::optional(intIn(*text, "option " + name)) : std::nullopt;
}

void createTopic(const ToolContext& context) {
    const Options& options = context.options;
    const QString name = options.require("topic");
    if (name.contains('.') || name.contains('_')) {
        context.print("WARNING: Due to limitations in metric names, topics with a period ('.') or underscore "
                      "('_') could collide. To avoid issues it is best to use either, but not both.");
    }
    CreateTopicRequest request{.partitions = findCount(options, "partitions"),
                               .replicationFactor = findCount(options, "replication-factor"),
                               .replicas = replicaAssignmentIn(options)};
    if (request.replicationFactor.value_or(1) < 1 ||
        request.replicationFactor > std::numeric_limits<std::int16_t>::max()) {
        failTopicCommand("The replication factor must be between 1 and 32767 inclusive");
    }
    if (request.partitions.value_or(1) < 1) {
        failTopicCommand("The partitions must be greater than 0");
    }
    request.topic = context.nameTopic(name);
    if (isInternal(request.topic)) {
        failForLackOf("a way to create an internal topic by hand");
    }
    request.config = checkedSettings(context, Scope::Topic, settingsIn(options.all("config")));

    const CreateTopicResponse& answer = context.admin.askController(request);
    if (answer.error != ErrorCode::TopicAlreadyExists || !options.has("if-not-exists")) {
        requireSuccess(answer.error, answer.message);
        context.print(filled("Created topic %1.", name));
    }
}

std::vector<TopicId> selectedTopics(const ToolContext& context, const MetadataImage& image, bool mustExist) {
    const Options& options = context.options;
    const std::optional<QString> id = options.find("topic-id");
    const std::optional<QString> name = id ? std::nullopt : options.find("topic");
    std::vector<TopicId> topics =
        topicsMatching(context, image, topicPattern(name.value_or(".*")), !options.has("exclude-internal"));
    if (id) {
        std::erase_if(topics, [&](TopicId topic) {
            return toText(TopicUuid::of(topic, image.incarnationOf(topic)).text()) != id;
        });
    }
    if (topics.empty() && (name || id) && mustExist && !options.has("if-exists")) {
        failTopicCommand(
            filled("%1 '%2' does not exist as expected", id ? "TopicId" : "Topic", id ? *id : *name));
    }
    return topics;
}

void growTopic(const ToolContext& context, const MetadataImage& image, TopicId topic) {
    // The assignment lists all partitions, and only those of the new ones count.
    std::vector<Brokers> replicas = replicaAssignmentIn(context.options);
    replicas.erase(replicas.begin(), replicas.begin() + std::min<std::ptrdiff_t>(image.partitionCount(topic),
                                                                                 std::ssize(replicas)));
    const CreatePartitionsResponse& answer = context.admin.askController(
        CreatePartitionsRequest{topic, *findCount(context.options, "partitions"), replicas});
    requireSuccess(answer.error, answer.message);
}

void runTopics(const ToolContext& context) {
    const QString action = checkTopicOptions(context.options);
    if (action == "create") {
        createTopic(context);
        return;
    }
    const MetadataImage& image = context.admin.metadata();
    const std::vector<TopicId> topics = selectedTopics(context, image, action != "list");
    if (action == "describe") {
        describeTopics(context, image, topics);
        return;
    }
    for (const TopicId topic : topics) {
        if (action == "list") {
            context.print(context.nameOf(topic));
        } else if (action == "alter") {
            growTopic(context, image, topic);
        } else if (isInternal(topic)) {
            failForLackOf("a way to delete an internal topic");
        } else {
            requireSuccess(context.admin.askController(DeleteTopicRequest{topic}).error);
        }
    }
    if (topics.empty() && action == "list") {
        context.print({});
    }
}

} // namespace

Tool topicsTool() {
    return {
        .name = "kafka-topics",
        .summary = "Creates, lists, describes, grows and deletes topics.",
        .run = runTopics,
        .mainClass = "org.apache.kafka.tools.TopicCommand",
        .options = {{
                        kBootstrapServer,
                        {"create", "", "Creates the topic."},
                        {"list", "", "Lists the names of topics."},
                        {"describe", "", "Shows each partition's leader, replicas and ISR."},
                        {"alter", "", "Gives the topic more partitions."},
                        {"delete", "", "Deletes the topic, with its records."},
                        {"topic", "NAME", "The topic. Except with --create, it may be a regular expression."},
                        {"topic-id", "ID", "Chooses the topic by its id."},
                        {"partitions", "N", "How many partitions it is to have."},
                        {"replication-factor", "N", "How many copies each partition has."},
                        {"replica-assignment", "0:1,1:2",
                         "The brokers of each partition, preferred leader first."},
                        {"config", "KEY=VALUE", "A setting of the new topic. It may be repeated."},
                        {"if-exists", "", "A missing topic is no error."},
                        {"if-not-exists", "", "An existing topic is no error."},
                        {"exclude-internal", "", "Leaves out __consumer_offsets and its like."},
                        {"topics-with-overrides", "", "Only topics whose settings are not the defaults."},
                        {"under-replicated-partitions", "", "Only partitions with a replica out of sync."},
                        {"under-min-isr-partitions", "", "Only partitions below min.insync.replicas."},
                        {"at-min-isr-partitions", "", "Only partitions that cannot lose another replica."},
                        {"unavailable-partitions", "", "Only partitions without a leader."},
                        kAdminConfig,
                    },
                    {"delete-config", "partition-size-limit-per-response"}},
        .failure = "Error while executing topic command : {message}",
    };
}

} // namespace lab::shell
