#include "broker/kafka/controller/request_checks.h"
#include "broker/net/apis/apis.h"

namespace lab::wire {

namespace {

std::optional<std::int32_t> unlessDefault(std::int32_t number) {
    return number == -1 ? std::nullopt : std::optional(number);
}

/// Empty unless the partitions are numbered from 0 without a gap.
std::optional<std::vector<Brokers>> replicasOf(const Array<CreateTopics::Placement>& placements) {
    std::vector<Brokers> replicas(placements.size());
    for (const auto& [index, brokers] : placements) {
        if (index < 0 || index >= std::ssize(replicas)) {
            return std::nullopt;
        }
        replicas[index] = brokers;
    }
    return replicas;
}

/// Kafka's metrics would give the two one name.
bool collides(const Exchange& exchange, const std::string& name) {
    const auto folded = [](std::string text) {
        std::ranges::replace(text, '.', '_');
        return text;
    };
    for (std::size_t index = 0; index < exchange.names().topics.size(); ++index) {
        const std::string& other = exchange.names().topics[idAt<TopicId>(index)];
        if (other.size() == name.size() && other != name && folded(other) == folded(name) &&
            exchange.findTopic(other)) {
            return true;
        }
    }
    return false;
}

/// Leaves an error in `result` if it can make none.
std::optional<CreateTopicRequest> requestFor(Exchange& exchange, const CreateTopics::Topic& topic,
                                             CreateTopics::Result& result) {
    const auto refuse = [&](ErrorCode error, const char* cause) {
        result.error = error;
        result.errorMessage = cause;
        return std::nullopt;
    };
    const std::optional<TopicId> id = exchange.bridge().nameTopic(topic.name);
    if (!id) {
        return isTopicName(topic.name)
                   ? refuse(ErrorCode::PolicyViolation, "Rebalance Lab has reached its limit of topic names")
                   : refuse(ErrorCode::InvalidTopicException,
                            "a topic's name is up to 249 of a-z, A-Z, 0-9, '.', '_' and '-'");
    }
    if (collides(exchange, topic.name)) {
        return refuse(ErrorCode::InvalidTopicException, "another topic's name differs only in '.' and '_'");
    }
    const std::optional<std::vector<Brokers>> replicas = replicasOf(topic.placements);
    if (!replicas) {
        return refuse(ErrorCode::InvalidReplicaAssignment,
                      "partitions must be numbered from 0, without a gap");
    }
    CreateTopicRequest change{*id, unlessDefault(topic.partitions), unlessDefault(topic.replicationFactor),
                              *replicas};
    if (!replicas->empty() && (change.partitions || change.replicationFactor)) {
        return refuse(ErrorCode::InvalidRequest, "give either the replicas or the two numbers");
    }
    for (const auto& [key, value] : topic.settings) {
        change.config[key] = value;
    }
    try {
        change.config = exchange.bridge().host().checkedTopicSettings(change.config);
    } catch (const std::runtime_error& error) {
        constexpr std::size_t kLongestCause = 1000;
        return refuse(ErrorCode::InvalidConfig, std::string(error.what()).substr(0, kLongestCause).c_str());
    }
    return change;
}

void describeCreated(const Exchange& exchange, const CreateTopicRequest& change,
                     CreateTopics::Result& result) {
    const ClusterConfig& cluster = exchange.world().cluster();
    result.id = exchange.uuidOf(change.topic);
    result.partitions = partitionCountOf(change, cluster.controller);
    result.replicationFactor = static_cast<std::int16_t>(
        change.replicas.empty()
            ? change.replicationFactor.value_or(cluster.controller.defaultReplicationFactor)
            : std::ssize(change.replicas.front()));
    for (const DescribeConfigs::Entry& entry : settingsOfTopic(cluster, change.config)) {
        result.settings.push_back({entry.key, entry.value, entry.source});
    }
}

void deleteTopic(Exchange& exchange, const DeleteTopics::Topic& wanted, DeleteTopics::Result& result) {
    const std::optional<TopicId> topic =
        wanted.name ? exchange.findTopic(*wanted.name) : exchange.findTopic(wanted.id);
    if (!topic) {
        result = {wanted.name, wanted.id,
                  wanted.name ? ErrorCode::UnknownTopicOrPartition : ErrorCode::UnknownTopicId};
        return;
    }
    result = {exchange.names().topics[*topic], exchange.uuidOf(*topic)};
    exchange.askForError(EnvelopeRequest{DeleteTopicRequest{*topic}}, result.error);
}

} // namespace

void serve(Exchange& exchange, const CreateTopics::Request& request, CreateTopics::Response& response) {
    std::map<std::string, int> mentions;
    for (const CreateTopics::Topic& topic : request.topics) {
        ++mentions[topic.name];
    }
    for (const CreateTopics::Topic& topic : distinct(request.topics, &CreateTopics::Topic::name)) {
        CreateTopics::Result& result = response.topics.emplace_back(CreateTopics::Result{topic.name});
        if (mentions[topic.name] > 1) {
            result.error = ErrorCode::InvalidRequest;
            result.errorMessage = "the request names this topic twice";
        } else if (const std::optional<CreateTopicRequest> change = requestFor(exchange, topic, result)) {
            exchange.ask(EnvelopeRequest{*change, request.validateOnly},
                         [&, change](const ControllerResponse& answer) {
                             result.error = answer.error;
                             if (answer.error == ErrorCode::None) {
                                 describeCreated(exchange, *change, result);
                             }
                         });
        }
    }
}

void serve(Exchange& exchange, const DeleteTopics::Request& request, DeleteTopics::Response& response) {
    for (const std::string& name : distinct(request.names)) {
        deleteTopic(exchange, {name}, response.topics.emplace_back());
    }
    for (const DeleteTopics::Topic& topic : request.topics) {
        deleteTopic(exchange, topic, response.topics.emplace_back());
    }
}

void serve(Exchange& exchange, const CreatePartitions::Request& request,
           CreatePartitions::Response& response) {
    for (const CreatePartitions::Topic& wanted : distinct(request.topics, &CreatePartitions::Topic::name)) {
        CreatePartitions::Result& result = response.topics.emplace_back(
            CreatePartitions::Result{wanted.name, ErrorCode::UnknownTopicOrPartition});
        if (const std::optional<TopicId> topic = exchange.findTopic(wanted.name)) {
            CreatePartitionsRequest change{*topic, wanted.total};
            for (const CreatePartitions::Placement& placement : wanted.placements) {
                change.replicas.push_back(placement.replicas);
            }
            exchange.askForError(EnvelopeRequest{std::move(change), request.validateOnly}, result.error);
        }
    }
}

} // namespace lab::wire
