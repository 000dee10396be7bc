#pragma once

#include "broker/kafka/clients/admin/kafka_admin_client.h"
#include "models/shell/program/failures.h"

#include <functional>

namespace lab::shell {

/// Thrown where Java's call would block. The tool is run again from its start once there is news.
class Waiting : public std::exception {};

/// Lets a tool be written as if each call blocked. It finds the right broker for a request, and tries again
/// while that may help. After its timeout it throws a KafkaException. KafkaAdminClient explains what the tool
/// must keep to. Kafka: Admin.
class Admin {
public:
    /// `bootstrap` is the first broker to try.
    Admin(ClientContext& context, KafkaAdminClient& client, BrokerId bootstrap, Duration timeout)
        : context_(context), client_(client), nextBroker_(bootstrap), timeout_(timeout) {}

    /// The time at which the tool first came to this call.
    Instant now() { return client_.readClock(context_); }
    void sleep(Duration duration);

    /// Asks for the metadata anew.
    const MetadataImage& metadata() { return *askAnyBroker(MetadataRequest{}).image; }
    BrokerId findCoordinator(const FindCoordinatorRequest::Key& key) {
        return *askAnyBroker(FindCoordinatorRequest{key}).coordinator;
    }

    template <typename Request>
    const typename Request::Response& askAnyBroker(const Request& request) {
        return retry(request, [this] { return std::optional(nextBroker_); });
    }

    template <typename Request>
    const typename Request::Response& ask(BrokerId broker, const Request& request) {
        return retry(request, [broker] { return std::optional(broker); });
    }

    template <typename Request>
    const typename Request::Response& askController(const Request& request) {
        return retry(request, [this] { return tryAnyBroker(MetadataRequest{}).controller; });
    }

    template <typename Request>
    const typename Request::Response& askCoordinator(const FindCoordinatorRequest::Key& key,
                                                     const Request& request) {
        return retry(request, [&] { return tryAnyBroker(FindCoordinatorRequest{key}).coordinator; });
    }

    template <typename Request>
    const typename Request::Response& askLeader(TopicPartition partition, const Request& request) {
        return retry(request, [&] {
            const SharedImage& image = tryAnyBroker(MetadataRequest{}).image;
            return image ? image->leaderOf(partition) : std::nullopt;
        });
    }

    /// Leaves out the partitions that have no leader, and those in which a lookup by time finds nothing.
    std::map<TopicPartition, Offset> listOffsets(const Partitions& partitions,
                                                 ListOffsetsRequest::Target target);

private:
    template <typename Request>
    const typename Request::Response& tryBroker(BrokerId broker, const Request& request) {
        countRequest();
        const auto* answer = client_.ask(context_, broker, request);
        if (answer == nullptr) {
            throw Waiting();
        }
        noteAnswer(broker, answer->error);
        return *answer;
    }

    template <typename Request>
    const typename Request::Response& tryAnyBroker(const Request& request) {
        return tryBroker(nextBroker_, request);
    }

    /// `route` returns the broker to try, or nothing if there is none just now.
    template <typename Request>
    const typename Request::Response& retry(const Request& request,
                                            const std::function<std::optional<BrokerId>()>& route) {
        const typename Request::Response* answer = nullptr;
        repeat(Request::kApi, [&] {
            const std::optional<BrokerId> broker = route();
            answer = broker ? &tryBroker(*broker, request) : nullptr;
            return answer != nullptr && !isTransient(answer->error);
        });
        return *answer;
    }

    static bool isTransient(ErrorCode error) {
        return isRetriable(error) && error != ErrorCode::UnknownTopicOrPartition;
    }
    /// Calls `attempt` until it returns true, with a growing pause in between.
    void repeat(std::string_view api, const std::function<bool()>& attempt);
    void countRequest();
    void noteAnswer(BrokerId broker, ErrorCode error);

    ClientContext& context_;
    KafkaAdminClient& client_;
    BrokerId nextBroker_;
    Duration timeout_;
    std::int64_t requests_ = 0;
};

/// The brokers that a Metadata response lists.
Brokers listedBrokers(const MetadataImage& image);

/// "localhost:9093", as `serve` would have it.
QString addressOf(BrokerId broker);

} // namespace lab::shell
