#include "broker/net/apis/apis.h"

namespace lab::wire {

namespace {

std::optional<std::int32_t> unlessDefault(std::int32_t number) {
    return number == -1 ? std::nullopt : std::optional(number);
}

/// The replicas of each partition. Returns nothing if a partition number is out of range.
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

/// Makes the request to the simulated broker. If the topic is invalid, it returns nothing and leaves the
/// error in `result`.
std::optional<CreateTopicRequest> requestFor(Exchange& exchange, const CreateTopics::Topic& topic,
                                             CreateTopics::Result& result) {
    const auto refuse = [&](ErrorCode error, const char* cause) {
        result.error = error;
        result.errorMessage = errorMessageOf(cause);
        return std::nullopt;
    };
    const std::optional<TopicId> id = exchange.bridge().nameTopic(topic.name);
    if (!id) {
        return isTopicName(topic.name)
                   ? refuse(ErrorCode::PolicyViolation, "Rebalance Lab has reached its limit of topic names")
                   : refuse(ErrorCode::InvalidTopicException,
                            "a topic's name is up to 249 of a-z, A-Z, 0-9, '.', '_' and '-'");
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
        change.config = exchange.bridge().host().checkedSettings(Scope::Topic, change.config);
    } catch (const std::runtime_error& error) {
        return refuse(ErrorCode::InvalidConfig, error.what());
    }
    return change;
}

void fillIn(CreateTopics::Result& result, const CreateTopicResponse& answer) {
    result.error = answer.error;
    result.errorMessage = errorMessageOf(answer.message);
    result.id = answer.id;
    result.partitions = answer.partitions;
    result.replicationFactor = static_cast<std::int16_t>(answer.replicationFactor);
    for (const auto& [key, values, isReadOnly] : answer.config) {
        result.settings.push_back(
            {key, values.front().text, static_cast<std::int8_t>(values.front().source)});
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
    exchange.askForError(DeleteTopicRequest{*topic}, result.error);
}

} // namespace

void CreateTopics::serve(Exchange& exchange, const Request& request, Response& response) {
    std::map<std::string, int> mentions;
    for (const CreateTopics::Topic& topic : request.topics) {
        ++mentions[topic.name];
    }
    for (const CreateTopics::Topic& topic : distinct(request.topics, &CreateTopics::Topic::name)) {
        CreateTopics::Result& result = response.topics.emplace_back(CreateTopics::Result{topic.name});
        if (mentions[topic.name] > 1) {
            result.error = ErrorCode::InvalidRequest;
            result.errorMessage = "the request names this topic twice";
        } else if (std::optional<CreateTopicRequest> creation = requestFor(exchange, topic, result)) {
            creation->validateOnly = request.validateOnly;
            exchange.ask(std::move(*creation),
                         [&result](const CreateTopicResponse& answer) { fillIn(result, answer); });
        }
    }
}

void DeleteTopics::serve(Exchange& exchange, const Request& request, Response& response) {
    for (const std::string& name : distinct(request.names)) {
        deleteTopic(exchange, {name}, response.topics.emplace_back());
    }
    for (const DeleteTopics::Topic& topic : request.topics) {
        deleteTopic(exchange, topic, response.topics.emplace_back());
    }
}

void CreatePartitions::serve(Exchange& exchange, const Request& request, Response& response) {
    for (const CreatePartitions::Topic& wanted : distinct(request.topics, &CreatePartitions::Topic::name)) {
        CreatePartitions::Result& result = response.topics.emplace_back(
            CreatePartitions::Result{wanted.name, ErrorCode::UnknownTopicOrPartition});
        if (const std::optional<TopicId> topic = exchange.findTopic(wanted.name)) {
            CreatePartitionsRequest change{
                .topic = *topic, .total = wanted.total, .validateOnly = request.validateOnly};
            for (const CreatePartitions::Placement& placement : wanted.placements) {
                change.replicas.push_back(placement.replicas);
            }
            exchange.ask(std::move(change), [&result](const CreatePartitionsResponse& answer) {
                result.error = answer.error;
                result.errorMessage = errorMessageOf(answer.message);
            });
        }
    }
}

} // namespace lab::wire
