#pragma once

#include "broker/kafka/clients/common/kafka_client.h"

#include <deque>

namespace lab {

/// The client of an administrator's tool. Kafka: KafkaAdminClient (KIP-117), with retries=0.
///
/// A tool is written as if each request blocked until it is answered. As nothing may block here, the tool's
/// code is run from its start after each delivery, and returns where an answer is missing:
///
///     admin.rewind();
///     const auto* found = admin.ask(context, broker, FindCoordinatorRequest{group});
///     if (found == nullptr) {
///         return;
///     }
///     const auto* described = admin.ask(context, *found->coordinator, DescribeGroupRequest{group});
///
/// The nth call of ask() is sent only the first time, and from then on returns its answer. So the code must
/// make the same calls in the same order each time.
class KafkaAdminClient final : public KafkaClient {
public:
    explicit KafkaAdminClient(const ConnectionConfig& config) : network_(config) {}

    void rewind() { nextCall_ = nextReading_ = 0; }

    /// The time at which the code first came to this call. Like a request, it has the same result each time.
    Instant readClock(const ClientContext& context) {
        if (nextReading_ == readings_.size()) {
            readings_.push_back(context.now());
        }
        return readings_[nextReading_++];
    }

    /// While a request has no answer, running the code again would get it no further than to that request.
    bool hasUnanswered() const { return answered_ < calls_.size(); }

    /// Returns null until there is an answer. If none comes within request.timeout.ms, or within `atLeast` if
    /// that is longer, the result is a response with the error REQUEST_TIMED_OUT.
    template <typename Request>
    const typename Request::Response* ask(ClientContext& context, BrokerId broker, Request request,
                                          Duration atLeast = {}) {
        if (nextCall_ == calls_.size()) {
            calls_.push_back(
                {broker, Request::kApi, network_.send(context, {broker}, std::move(request), atLeast)});
        }
        if (calls_[nextCall_].broker != broker || calls_[nextCall_].api != Request::kApi) {
            throw std::logic_error("an admin tool has made other calls than the time before");
        }
        const std::optional<ResponseBody>& answer = calls_[nextCall_++].answer;
        return answer ? &std::get<typename Request::Response>(*answer) : nullptr;
    }

    NetworkClient& network() override { return network_; }

    void handle(ClientContext& /*context*/, Response& response) override {
        std::ranges::lower_bound(calls_, response.correlation, {}, &Call::correlation)->answer =
            std::move(response.body);
        ++answered_;
    }

private:
    struct Call {
        BrokerId broker;
        std::string_view api;
        CorrelationId correlation;
        std::optional<ResponseBody> answer;
    };

    NetworkClient network_;
    /// A deque, so that an answer stays where it is while more calls are made.
    std::deque<Call> calls_;
    std::size_t nextCall_ = 0;
    std::size_t answered_ = 0;
    std::vector<Instant> readings_;
    std::size_t nextReading_ = 0;
};

} // namespace lab
