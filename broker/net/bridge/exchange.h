#pragma once

#include "broker/net/bridge/bridge.h"

#include <functional>

namespace lab::wire {

/// The connection that a request came in on.
struct Caller {
    BrokerId broker;
    /// The ticket that the connection's next request to the simulated broker will get.
    input::Ticket next;
};

struct RequestHeader {
    std::int16_t key = 0;
    Version version = 0;
    std::int32_t correlation = 0;
    std::string clientId;

    void describe(auto& io) { io(key, version, correlation, clientId); }
};

/// One request of a real client, from its arrival until its response is sent. Serving it may take several
/// requests to the simulated broker. Kafka: RequestChannel.Request.
class Exchange {
public:
    Exchange(Bridge& bridge, Caller& caller, RequestHeader header)
        : bridge_(bridge), caller_(caller), header_(std::move(header)) {}

    const RequestHeader& header() const { return header_; }
    Version version() const { return header_.version; }
    BrokerId broker() const { return caller_.broker; }
    Bridge& bridge() { return bridge_; }
    const World& world() const { return bridge_.host().world(); }
    const Names& names() const { return world().names(); }
    /// The cluster's metadata as the broker that got the request knows it.
    const MetadataImage& image() const { return world().broker(broker()).image(); }

    // Each returns nothing unless the topic or partition exists in image().
    std::optional<TopicId> findTopic(const std::string& name) const;
    std::optional<TopicId> findTopic(TopicUuid id) const;
    std::optional<TopicPartition> findPartition(std::optional<TopicId> topic, std::int32_t index) const;
    std::optional<TopicPartition> findPartition(const std::string& topic, std::int32_t index) const {
        return findPartition(findTopic(topic), index);
    }
    /// Sorted, and without those that do not exist.
    Partitions findPartitions(const Array<PartitionsById>& topics) const;
    TopicUuid uuidOf(TopicId topic) const { return TopicUuid::of(topic, image().incarnationOf(topic)); }

    /// In milliseconds since 1970, or -1 for no time.
    std::int64_t timestampOf(std::optional<Instant> time) const {
        return time ? (*time - kStart + world().cluster().unixTimeAtStart).count() : -1;
    }

    /// Sends a request to the simulated broker, and calls `then` with the answer. The parsed request from the
    /// wire is destroyed before that, so `then` must not refer to it.
    template <typename Request, typename Then>
    void ask(Request request, Then then) {
        awaited_[caller_.next.number] = [then = std::move(then)](const ResponseBody& body) {
            then(std::get<typename Request::Response>(body));
        };
        send(std::move(request));
    }

    /// Like ask(), but only copies the answer's error code into `error`.
    template <typename Request>
    void askForError(Request request, ErrorCode& error) {
        ask(std::move(request),
            [&error](const typename Request::Response& response) { error = response.error; });
    }

    /// Sends a request to the simulated broker without waiting for an answer.
    void send(ClientRequest request);
    void take(std::uint32_t ticketNumber, const ResponseBody& answer);
    bool isWaiting() const { return !awaited_.empty(); }

    void setResponse(std::function<void(ByteWriter&)> write) { write_ = std::move(write); }
    /// Sends the client no response, as for a Produce request with acks=0.
    void omitResponse() { write_ = nullptr; }
    bool hasResponse() const { return write_ != nullptr; }
    /// Has the connection closed. Under acks=0 there is no response, so this is the only way to tell a
    /// producer that its records were refused.
    void hangUp() { hangsUp_ = true; }
    bool hangsUp() const { return hangsUp_; }
    /// Has `fillIn` run just before the response is encoded, so that a large response is not built while it
    /// still has to wait.
    void finishWith(std::function<void()> fillIn) { finish_ = std::move(fillIn); }
    /// The response's header and body, without the size that precedes them on the wire.
    std::string encodeResponse() const;

private:
    Bridge& bridge_;
    Caller& caller_;
    RequestHeader header_;
    std::map<std::uint32_t, std::function<void(const ResponseBody&)>> awaited_;
    std::function<void(ByteWriter&)> write_;
    std::function<void()> finish_;
    bool hangsUp_ = false;
};

} // namespace lab::wire
