#pragma once

#include "broker/kafka/clients/common/network_client.h"

namespace lab {

/// What the client libraries have in common: connections of their own, and answers that come in on them.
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
