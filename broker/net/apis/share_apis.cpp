#include "broker/kafka/storage/batch_format.h"
#include "broker/net/apis/apis.h"
#include "broker/net/wire/limits.h"
#include "broker/net/wire/share.h"

#include <algorithm>

namespace lab::wire {

namespace {

/// Empty if the batches are out of order, or do not have a known type for each of their offsets.
std::optional<std::vector<Acknowledgement>> acknowledgementsIn(const Array<AcknowledgementBatch>& batches) {
    const auto isKnown = [](std::int8_t type) {
        return type >= 0 && type <= static_cast<std::int8_t>(AcknowledgeType::Renew);
    };
    std::vector<Acknowledgement> acknowledgements;
    for (const auto& [first, last, types] : batches) {
        const bool isInOrder = first >= (acknowledgements.empty() ? 0 : acknowledgements.back().to) &&
                               first <= last && last < std::numeric_limits<Offset>::max();
        if (!isInOrder || (types.size() != 1 && std::ssize(types) != last - first + 1) ||
            !std::ranges::all_of(types, isKnown)) {
            return std::nullopt;
        }
        Offset next = first;
        for (const std::int8_t type : types) {
            const Offset from = std::exchange(next, types.size() == 1 ? last + 1 : next + 1);
            acknowledgements.push_back({from, next, static_cast<AcknowledgeType>(type)});
        }
    }
    return acknowledgements;
}

/// Finds or adds the partition's result, under its topic.
template <typename Result>
Result& resultFor(Array<TopicById<Result>>& topics, TopicUuid id, std::int32_t index) {
    auto topic = std::ranges::find(topics, id, &TopicById<Result>::id);
    topic = topic != topics.end() ? topic : topics.insert(topic, {id});
    const auto result = std::ranges::find(topic->partitions, index, &Result::index);
    return result != topic->partitions.end() ? *result : topic->partitions.emplace_back(Result{index});
}

/// The request to the simulated broker, and the partitions that it names. A partition that does not exist, or
/// whose acknowledgements make no sense, gets its error in `results` instead.
template <typename Result>
std::pair<ShareSessionRequest, Partitions> translate(const Exchange& exchange, const ShareSession& session,
                                                     Array<TopicById<Result>>& results) {
    ShareSessionRequest request{session.id, session.epoch};
    std::set<TopicPartition> named;
    for (const auto& [id, partitions] : session.topics) {
        const std::optional<TopicId> topic = exchange.findTopic(id);
        Array<Result> refused;
        for (const auto& [index, batches] : partitions) {
            const std::optional<TopicPartition> partition = exchange.findPartition(topic, index);
            std::optional<std::vector<Acknowledgement>> acknowledgements = acknowledgementsIn(batches);
            if (!partition) {
                refused.push_back(
                    {index, topic ? ErrorCode::UnknownTopicOrPartition : ErrorCode::UnknownTopicId});
            } else if (!acknowledgements) {
                refused.push_back({index, ErrorCode::InvalidRequest});
            } else if (named.insert(*partition).second && !acknowledgements->empty()) {
                request.acknowledgements[*partition] = std::move(*acknowledgements);
            }
        }
        if (!refused.empty()) {
            results.push_back({id, std::move(refused)});
        }
    }
    return {std::move(request), Partitions(named.begin(), named.end())};
}

ErrorCode checkSession(const ShareSession& session) {
    return session.id.member.value.empty()
               ? ErrorCode::InvalidRequest
               : checkIdentity({.group = session.id.group, .member = session.id.member});
}

void fillIn(ShareFetch::Result& result, const ShareFetchResponse::Partition& fetched,
            Duration unixTimeAtStart) {
    result.error = fetched.error;
    result.acknowledgeError = fetched.acknowledgeError;
    for (const StoredBatch& stored : fetched.batches) {
        result.records.data += encodeBatch(stored, unixTimeAtStart);
    }
    for (const auto& [from, to, deliveries] : fetched.acquired) {
        result.acquired.push_back({from, to - 1, deliveries});
    }
}

} // namespace

void ShareFetch::serve(Exchange& exchange, const Request& request, Response& response) {
    response.error = checkSession(request.session);
    if (response.error != ErrorCode::None) {
        return;
    }
    auto [session, named] = translate(exchange, request.session, response.topics);
    for (auto& [id, refused] : response.topics) {
        for (Result& result : refused) {
            result.acknowledgeError = result.error;
        }
    }
    ShareFetchRequest fetch{
        .session = std::move(session),
        .limits = {std::clamp<Duration>(request.maxWait, Duration(0), limits::kFetchWait),
                   std::min<std::int64_t>(request.minBytes, limits::kFetchBytes), request.maxRecords,
                   request.acquireMode == kRecordLimit,
                   std::clamp<std::int64_t>(request.maxBytes, 1, limits::kFetchBytes)},
        .added = std::move(named),
        .forgotten = exchange.findPartitions(request.forgotten),
    };
    exchange.ask(std::move(fetch), [&](const ShareFetchResponse& answer) {
        response.error = answer.error;
        response.lockDuration = answer.lockDuration;
        exchange.finishWith([&exchange, &response, answer] {
            for (const auto& [partition, fetched] : answer.partitions) {
                fillIn(resultFor(response.topics, exchange.uuidOf(partition.topic), partition.partition),
                       fetched, exchange.world().cluster().unixTimeAtStart);
            }
        });
    });
}

void ShareAcknowledge::serve(Exchange& exchange, const Request& request, Response& response) {
    response.error = request.session.epoch == kOpenSessionEpoch ? ErrorCode::InvalidShareSessionEpoch
                                                                : checkSession(request.session);
    if (response.error != ErrorCode::None) {
        return;
    }
    exchange.ask(
        ShareAcknowledgeRequest{translate(exchange, request.session, response.topics).first},
        [&](const ShareAcknowledgeResponse& answer) {
            response.error = answer.error;
            response.lockDuration = answer.lockDuration;
            for (const auto& [partition, error] : answer.partitions) {
                resultFor(response.topics, exchange.uuidOf(partition.topic), partition.partition).error =
                    error;
            }
        });
}

} // namespace lab::wire
