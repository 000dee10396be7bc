#include "broker/core/contains.h"
#include "broker/net/apis/apis.h"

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
        for (const auto& [text, source] : wantsSynonyms ? values : std::vector<lab::ConfigEntry::Value>()) {
            entry.synonyms.push_back({key, text, static_cast<std::int8_t>(source)});
        }
    }
}

/// Makes the request to the simulated broker. If the resource is neither a known topic nor that broker, it
/// returns nothing, and `result` holds the outcome.
std::optional<DescribeConfigsRequest> requestFor(const Exchange& exchange, DescribeConfigs::Result& result) {
    if (result.type == DescribeConfigs::kTopic) {
        const std::optional<TopicId> topic = exchange.names().topics.find(result.name);
        result.error = ErrorCode::UnknownTopicOrPartition;
        return topic ? std::optional(DescribeConfigsRequest{*topic}) : std::nullopt;
    }
    const bool isBroker = result.type == DescribeConfigs::kBroker;
    if (isBroker && result.name == std::to_string(exchange.broker().value)) {
        return DescribeConfigsRequest{exchange.broker()};
    }
    // An empty broker name asks for the cluster-wide dynamic defaults, and the lab has none.
    result.error = isBroker && result.name.empty() ? ErrorCode::None : ErrorCode::InvalidRequest;
    return std::nullopt;
}

} // namespace

void DescribeConfigs::serve(Exchange& exchange, const Request& request, Response& response) {
    const auto keyOf = [](const DescribeConfigs::Resource& resource) {
        return std::pair(resource.type, resource.name);
    };
    for (const DescribeConfigs::Resource& resource : distinct(request.resources, keyOf)) {
        DescribeConfigs::Result& result = response.results.emplace_back(
            DescribeConfigs::Result{.type = resource.type, .name = resource.name});
        if (const std::optional<DescribeConfigsRequest> question = requestFor(exchange, result)) {
            exchange.ask(*question, [&result, resource, wantsSynonyms = request.wantsSynonyms](
                                        const DescribeConfigsResponse& answer) {
                fillIn(result, answer, resource, wantsSynonyms);
            });
        }
    }
}

} // namespace lab::wire
