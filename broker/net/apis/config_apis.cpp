#include "broker/core/contains.h"
#include "broker/kafka/controller/placement.h"
#include "broker/net/apis/apis.h"
#include "broker/net/wire/configs.h"

namespace lab::wire {

namespace {

void fillIn(DescribeConfigs::Result& result, const DescribeConfigsResponse& answer,
            const DescribeConfigs::Resource& resource, bool wantsSynonyms) {
    result.error = answer.error;
    for (const auto& [key, values, isReadOnly] : answer.entries) {
        if (resource.keys && !resource.keys->empty() && !contains(*resource.keys, key)) {
            continue;
        }
        DescribeConfigs::Entry& entry = result.entries.emplace_back(DescribeConfigs::Entry{
            key, values.front().text, static_cast<std::int8_t>(values.front().source), isReadOnly});
        for (const auto& [text, source, synonym] : values) {
            if (wantsSynonyms && !synonym.empty()) {
                entry.synonyms.push_back({synonym, text, static_cast<std::int8_t>(source)});
            }
        }
    }
}

/// Finds what a type and a name stand for. If nothing, it leaves the cause in `error`.
std::optional<ConfigResource> findResource(const Exchange& exchange, std::int8_t type,
                                           const std::string& name, ErrorCode& error) {
    error = ErrorCode::InvalidRequest;
    if (type == resource_type::kTopic) {
        const std::optional<TopicId> topic = exchange.findTopic(name);
        error = ErrorCode::UnknownTopicOrPartition;
        return topic ? std::optional(ConfigResource{*topic}) : std::nullopt;
    }
    if (type == resource_type::kGroup && exchange.world().cluster().kafka->hasShareGroups &&
        checkIdentity({.group = {name}}) == ErrorCode::None) {
        return ConfigResource{GroupId{name}};
    }
    if (type == resource_type::kBroker && name.empty()) {
        return ConfigResource{AllBrokers()};
    }
    if (type == resource_type::kBroker && name == std::to_string(exchange.broker().value)) {
        return ConfigResource{exchange.broker()};
    }
    return std::nullopt;
}

Scope scopeOf(std::int8_t type) {
    if (type == resource_type::kTopic) {
        return Scope::Topic;
    }
    return type == resource_type::kGroup ? Scope::Group : Scope::Broker;
}

/// Returns the cause if the changes are not a valid request, whatever their values. Else it returns null.
const char* findFault(const Array<IncrementalAlterConfigs::Change>& changes) {
    if (distinct(changes, &IncrementalAlterConfigs::Change::key).size() < changes.size()) {
        return "Error due to duplicate config keys";
    }
    for (const auto& [key, operation, value] : changes) {
        if (operation != IncrementalAlterConfigs::kSet && operation != IncrementalAlterConfigs::kDelete) {
            return "Rebalance Lab has only the operations SET and DELETE";
        }
        if (operation == IncrementalAlterConfigs::kSet && !value) {
            return "Null value not supported";
        }
    }
    return nullptr;
}

/// Throws std::runtime_error if Kafka would refuse a key or a value.
ConfigChange checkedChange(Exchange& exchange, const IncrementalAlterConfigs::Resource& resource) {
    ConfigChange change;
    Config given;
    for (const auto& [key, operation, value] : resource.changes) {
        change[key] = std::nullopt;
        if (operation == IncrementalAlterConfigs::kSet) {
            given[key] = value.value_or("");
        }
    }
    for (const auto& [key, value] : exchange.bridge().host().checkedSettings(scopeOf(resource.type), given)) {
        change[key] = value;
    }
    return change;
}

void alterResource(Exchange& exchange, const IncrementalAlterConfigs::Resource& wanted, bool validateOnly,
                   IncrementalAlterConfigs::Result& result) {
    const auto conclude = [&result](ErrorCode error, const std::string& cause) {
        result.error = error;
        result.errorMessage = errorMessageOf(cause);
    };
    const std::optional<ConfigResource> resource =
        findResource(exchange, wanted.type, wanted.name, result.error);
    if (!resource) {
        return;
    }
    if (const char* fault = findFault(wanted.changes)) {
        conclude(ErrorCode::InvalidRequest, fault);
        return;
    }
    AlterConfigsRequest change{.resource = *resource, .validateOnly = validateOnly};
    try {
        change.change = checkedChange(exchange, wanted);
    } catch (const std::runtime_error& error) {
        conclude(ErrorCode::InvalidConfig, error.what());
        return;
    }
    exchange.ask(std::move(change),
                 [conclude](const AlterConfigsResponse& answer) { conclude(answer.error, answer.message); });
}

constexpr auto kTypeAndName = [](const auto& resource) {
    return std::pair(resource.type, resource.name);
};

} // namespace

void DescribeConfigs::serve(Exchange& exchange, const Request& request, Response& response) {
    for (const Resource& wanted : distinct(request.resources, kTypeAndName)) {
        Result& result = response.results.emplace_back(Result{.type = wanted.type, .name = wanted.name});
        if (const std::optional<ConfigResource> resource =
                findResource(exchange, wanted.type, wanted.name, result.error)) {
            exchange.ask(DescribeConfigsRequest{*resource},
                         [&result, wanted,
                          wantsSynonyms = request.wantsSynonyms](const DescribeConfigsResponse& answer) {
                             fillIn(result, answer, wanted, wantsSynonyms);
                         });
        }
    }
}

void IncrementalAlterConfigs::serve(Exchange& exchange, const Request& request, Response& response) {
    for (const Resource& wanted : distinct(request.resources, kTypeAndName)) {
        alterResource(exchange, wanted, request.validateOnly,
                      response.results.emplace_back(Result{.type = wanted.type, .name = wanted.name}));
    }
}

void ListConfigResources::serve(Exchange& exchange, const Request& request, Response& response) {
    const auto add = [&response, types = request.types](std::int8_t type, const std::string& name) {
        if (types.empty() || contains(types, type)) {
            response.resources.push_back({name, type});
        }
    };
    for (const TopicPartition partition : exchange.image().partitions()) {
        if (partition.partition == 0) {
            add(resource_type::kTopic, exchange.names().topics[partition.topic]);
        }
    }
    for (const BrokerId broker : firstBrokers(exchange.world().cluster().brokers)) {
        add(resource_type::kBroker, std::to_string(broker.value));
    }
    exchange.ask(ListConfigResourcesRequest{}, [&response, add](const ListConfigResourcesResponse& answer) {
        response.error = answer.error;
        for (const GroupId& group : answer.groups) {
            add(resource_type::kGroup, group.value);
        }
    });
}

} // namespace lab::wire
