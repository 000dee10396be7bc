#pragma once

#include "broker/net/bridge/exchange.h"
#include "broker/net/wire/cluster.h"
#include "broker/net/wire/data.h"
#include "broker/net/wire/group_admin.h"
#include "broker/net/wire/membership.h"
#include "broker/net/wire/offsets.h"
#include "broker/net/wire/topic_admin.h"
#include "broker/net/wire/transactions.h"

#include <set>

namespace lab::wire {

/// Drops each element whose key has come before, so that a small request cannot ask for a huge answer.
template <typename Element, typename Key = std::identity>
Array<Element> distinct(const Array<Element>& elements, Key key = {}) {
    Array<Element> kept;
    std::set<std::remove_cvref_t<std::invoke_result_t<Key, const Element&>>> seen;
    for (const Element& element : elements) {
        if (seen.insert(std::invoke(key, element)).second) {
            kept.push_back(element);
        }
    }
    return kept;
}

/// Appends a result for the partition, under its topic.
template <typename Result>
Result& addResult(Topics<Result>& topics, const std::string& topic, std::int32_t index) {
    if (topics.empty() || topics.back().name != topic) {
        topics.push_back({topic});
    }
    return topics.back().partitions.emplace_back(Result{.index = index});
}

/// Adds a result for each partition of a request. A partition that exists is handed to `visit` once, with its
/// entry in the request and its result. Any other gets UNKNOWN_TOPIC_OR_PARTITION.
template <typename Wanted, typename Result, typename Visit>
void forEachPartition(const Exchange& exchange, const Topics<Wanted>& topics, Topics<Result>& results,
                      Visit visit) {
    std::set<TopicPartition> seen;
    for (const Topic<Wanted>& topic : topics) {
        for (const Wanted& wanted : topic.partitions) {
            std::int32_t index = 0;
            if constexpr (std::integral<Wanted>) {
                index = wanted;
            } else {
                index = wanted.index;
            }
            const std::optional<TopicPartition> partition = exchange.findPartition(topic.name, index);
            if (!partition) {
                addResult(results, topic.name, index).error = ErrorCode::UnknownTopicOrPartition;
            } else if (seen.insert(*partition).second) {
                visit(*partition, wanted, addResult(results, topic.name, index));
            }
        }
    }
}

/// The existing partitions among those that a request names. Null names them all.
inline std::set<TopicPartition> partitionsAmong(const Exchange& exchange,
                                                const std::optional<Topics<std::int32_t>>& topics) {
    if (!topics) {
        const Partitions all = exchange.image().partitions();
        return {all.begin(), all.end()};
    }
    std::set<TopicPartition> partitions;
    for (const auto& [name, numbers] : *topics) {
        for (const std::int32_t number : numbers) {
            if (const std::optional<TopicPartition> partition = exchange.findPartition(name, number)) {
                partitions.insert(*partition);
            }
        }
    }
    return partitions;
}

/// The text that goes with an error. It may quote the client's input, so it is cut short.
inline NullableString errorMessageOf(const std::string& text) {
    constexpr std::size_t kLongestMessage = 1000;
    return text.empty() ? kNoErrorMessage : text.substr(0, kLongestMessage);
}

inline void setErrors(const std::vector<PartitionResult*>& results, ErrorCode error) {
    for (PartitionResult* result : results) {
        result->error = error;
    }
}

template <typename Result>
bool hasErrorIn(const Topics<Result>& topics) {
    const auto isError = [](const Result& result) {
        return result.error != ErrorCode::None;
    };
    return std::ranges::any_of(
        topics, [&](const Topic<Result>& topic) { return std::ranges::any_of(topic.partitions, isError); });
}

/// Returns an error for a group id or a group.instance.id that is empty, or too long to store and show.
ErrorCode checkIdentity(const MemberIdentity& identity);

/// Replaces an error by the one that stood for it before the request's version had it.
template <typename Api>
ErrorCode errorForVersion(ErrorCode error, Version version) {
    if constexpr (requires { Api::kFirstWithProducerFenced; }) {
        return error == ErrorCode::ProducerFenced && version < Api::kFirstWithProducerFenced
                   ? ErrorCode::InvalidProducerEpoch
                   : error;
    } else {
        return error == ErrorCode::TransactionAbortable && version < Api::kFirstWithTransactionAbortable
                   ? ErrorCode::InvalidTxnState
                   : error;
    }
}

} // namespace lab::wire
