#pragma once

#include "broker/net/bridge/bridge.h"

#include <functional>

namespace lab::wire {

/// The socket that a request came in on.
struct Caller {
    BrokerId broker;
    /// For its next request to the engine.
    input::Ticket next;
};

struct RequestHeader {
    std::int16_t key = 0;
    Version version = 0;
    std::int32_t correlation = 0;
    std::string clientId;

    void describe(auto& io) { io(key, version, correlation, clientId); }
};

/// One request of a real client, from its frame to its answer. It may take several of the engine's requests.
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
    /// As the broker that is asked knows the cluster.
    const MetadataImage& image() const { return world().broker(broker()).image(); }

    // Each is empty unless it exists in that image.
    std::optional<TopicId> findTopic(const std::string& name) const;
    std::optional<TopicId> findTopic(TopicUuid id) const;
    std::optional<TopicPartition> findPartition(std::optional<TopicId> topic, std::int32_t index) const;
    std::optional<TopicPartition> findPartition(const std::string& topic, std::int32_t index) const {
        return findPartition(findTopic(topic), index);
    }
    TopicUuid uuidOf(TopicId topic) const { return TopicUuid::of(topic, image().incarnationOf(topic)); }

    /// Passes a request to the broker. By the time that `then` gets the answer, the wire's request is gone.
    template <typename Request, typename Then>
    void ask(Request request, Then then) {
        awaited_[caller_.next.number] = [then = std::move(then)](const ResponseBody& body) {
            then(std::get<typename Request::Response>(body));
        };
        send(std::move(request));
    }

    /// Copies the error of the answer.
    template <typename Request>
    void askForError(Request request, ErrorCode& error) {
        ask(std::move(request),
            [&error](const typename Request::Response& response) { error = response.error; });
    }

    /// For a request that the broker does not answer.
    void send(ClientRequest request);
    void take(std::uint32_t ticketNumber, const ResponseBody& answer);
    bool isWaiting() const { return !awaited_.empty(); }

    void setResponse(std::function<void(ByteWriter&)> write) { write_ = std::move(write); }
    /// As under acks=0.
    void omitResponse() { write_ = nullptr; }
    bool hasResponse() const { return write_ != nullptr; }
    /// Under acks=0, that is the only way to refuse records.
    void hangUp() { hangsUp_ = true; }
    bool hangsUp() const { return hangsUp_; }
    /// Puts off filling in what is large until the answer is about to be sent.
    void finishWith(std::function<void()> fillIn) { finish_ = std::move(fillIn); }
    /// Without the size that goes before it.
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
