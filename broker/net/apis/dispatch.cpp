#include "broker/net/apis/dispatch.h"

#include "broker/core/bytes.h"
#include "broker/net/apis/apis.h"
#include "broker/net/wire/codec.h"
#include "broker/net/wire/configs.h"
#include "broker/net/wire/log_admin.h"
#include "broker/net/wire/share.h"
#include "broker/net/wire/share_offsets.h"
#include "broker/net/wire/transaction_admin.h"

#include <QString>
#include <QStringDecoder>

namespace lab::wire {

namespace {

struct Route {
    ApiInfo api;
    void (*open)(Exchange& exchange, std::string_view body);
};

template <typename Api>
typename Api::Response& prepareResponse(Exchange& exchange, Version version) {
    const auto response = std::make_shared<typename Api::Response>();
    exchange.setResponse([response, version](ByteWriter& out) {
        const bool isFlexible = version >= Api::kApi.firstFlexible;
        // The header of an ApiVersions response never has tagged fields, because a client must be able to
        // read it before it knows the broker's versions.
        if (isFlexible && !std::same_as<Api, ApiVersions>) {
            out.noTaggedFields();
        }
        Writer(out, version, isFlexible)(*response);
    });
    return *response;
}

template <typename Api>
void open(Exchange& exchange, std::string_view body) {
    const bool isFlexible = exchange.version() >= Api::kApi.firstFlexible;
    ByteReader in(body);
    if (isFlexible) {
        in.skipTaggedFields();
    }
    typename Api::Request request;
    Reader(in.rest(), exchange.version(), isFlexible)(request);
    Api::serve(exchange, request, prepareResponse<Api>(exchange, exchange.version()));
}

template <typename... Apis>
constexpr std::array<Route, sizeof...(Apis)> kRoutesOf{Route{Apis::kApi, &open<Apis>}...};

std::span<const Route> routes() {
    return kRoutesOf<
        ApiVersions, Metadata, DescribeCluster, DescribeConfigs, Produce, Fetch, ListOffsets, InitProducerId,
        AddPartitionsToTxn, AddOffsetsToTxn, TxnOffsetCommit, EndTxn, OffsetForLeaderEpoch, FindCoordinator,
        JoinGroup, SyncGroup, Heartbeat, LeaveGroup, ConsumerGroupHeartbeat, OffsetCommit, OffsetFetch,
        OffsetDelete, ListGroups, DescribeGroups, ConsumerGroupDescribe, DeleteGroups, CreateTopics,
        DeleteTopics, CreatePartitions, ElectLeaders, AlterPartitionReassignments, ListPartitionReassignments,
        DescribeTopicPartitions, ShareGroupHeartbeat, ShareFetch, ShareAcknowledge, ShareGroupDescribe,
        DescribeShareGroupOffsets, AlterShareGroupOffsets, DeleteShareGroupOffsets, IncrementalAlterConfigs,
        ListConfigResources, DescribeLogDirs, DeleteRecords, DescribeProducers, DescribeQuorum,
        ListTransactions, DescribeTransactions, WriteTxnMarkers>;
}

/// The lowest version of the API that the brokers take. It is above the last if they do not have the API.
Version firstVersionOf(const ApiInfo& api, const Exchange& exchange) {
    const KafkaVersion& kafka = *exchange.world().cluster().kafka;
    if (api.feature != nullptr && !(kafka.*api.feature)) {
        return kNoVersion;
    }
    return kafka.refusesOldRequestVersions ? std::max(api.first, api.firstInKafka4) : api.first;
}

Version lastVersionOf(const ApiInfo& api, const Exchange& exchange) {
    const bool hasAll = exchange.world().cluster().kafka->hasTransactionVersion2 ||
                        api.firstOfTransactionVersion2 == kNoVersion;
    return hasAll ? api.last : static_cast<Version>(api.firstOfTransactionVersion2 - 1);
}

/// Java's producer follows version 2 of the transaction protocol only if ApiVersions says that it is in
/// force.
TaggedFields transactionVersion2Feature() {
    const auto encode = [](auto field) {
        ByteWriter out;
        Writer(out, ApiVersions::kApi.firstFlexible, true)(field);
        return out.take();
    };
    // The tags are those of SupportedFeatures, FinalizedFeaturesEpoch and FinalizedFeatures.
    return {{0, encode(Array<ApiVersions::Feature>{{"transaction.version", 1, 2}})},
            {1, encode(std::int64_t{1})},
            {2, encode(Array<ApiVersions::Feature>{{"transaction.version", 2, 2}})}};
}

/// A client that is newer than the broker is told which versions there are, in the oldest format.
void refuseVersion(Exchange& exchange) {
    ApiVersions::Response& response = prepareResponse<ApiVersions>(exchange, 0);
    response.error = ErrorCode::UnsupportedVersion;
    response.apis = {{ApiVersions::kApi.key, ApiVersions::kApi.first, ApiVersions::kApi.last}};
}

} // namespace

void ApiVersions::serve(Exchange& exchange, const Request& /*request*/, Response& response) {
    for (const auto& [api, open] : routes()) {
        // Kafka 4 still lists Produce from version 0, because some librdkafka releases compress nothing
        // otherwise.
        const Version first = api.key == Produce::kApi.key ? api.first : firstVersionOf(api, exchange);
        if (first <= api.last) {
            response.apis.push_back({api.key, first, lastVersionOf(api, exchange)});
        }
    }
    if (exchange.world().cluster().kafka->hasTransactionVersion2) {
        response.taggedFields = transactionVersion2Feature();
    }
}

std::unique_ptr<Exchange> dispatch(Bridge& bridge, Caller& caller, std::string_view frame) {
    RequestHeader header;
    Reader in(frame, 0, false);
    in(header);
    // The client id is cut to the limit. If the cut splits a UTF-8 character, the decoder drops that
    // character.
    header.clientId =
        QString(QStringDecoder(QStringDecoder::Utf8)(header.clientId.substr(0, limits::kNameBytes)))
            .toStdString();
    auto exchange = std::make_unique<Exchange>(bridge, caller, header);
    const auto route = std::ranges::find_if(routes(), [&](const Route& candidate) {
        return candidate.api.key == header.key &&
               firstVersionOf(candidate.api, *exchange) <= header.version &&
               header.version <= lastVersionOf(candidate.api, *exchange);
    });
    if (route != routes().end()) {
        route->open(*exchange, in.rest());
    } else if (header.key == ApiVersions::kApi.key) {
        refuseVersion(*exchange);
    } else {
        throw MalformedData("the API or its version is not supported");
    }
    if (exchange->hasResponse() && !exchange->isWaiting()) {
        // The response is complete already, but a broker that is frozen or cut off must not answer. So the
        // response waits until the simulated broker has answered a harmless request.
        exchange->ask(ApiVersionsRequest{}, [](const ApiVersionsResponse&) {});
    }
    if (header.key != Produce::kApi.key) {
        bridge.countRequestBytes(std::ssize(frame));
    }
    return exchange;
}

} // namespace lab::wire
