#pragma once

#include "broker/kafka/clients/common/network_client.h"

namespace lab {

/// What the producer, the consumer and the admin client have in common: each has its own connections, and
/// handles the answers that arrive on them. This is not Kafka's interface KafkaClient, which NetworkClient
/// implements.
class KafkaClient {
public:
    virtual ~KafkaClient() = default;

    virtual NetworkClient& network() = 0;
    /// Takes the answer to one of its own requests.
    virtual void handle(ClientContext& context, Response& response) = 0;

protected:
    KafkaClient() = default;
    KafkaClient(const KafkaClient&) = default;
    KafkaClient(KafkaClient&&) = default;
    KafkaClient& operator=(const KafkaClient&) = default;
    KafkaClient& operator=(KafkaClient&&) = default;
};

} // namespace lab
