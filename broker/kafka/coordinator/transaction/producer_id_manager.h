#pragma once

#include "broker/kafka/node/context.h"

namespace lab {

/// Gives out a broker's producer ids. Kafka's ProducerIdManager gets blocks of them from the controller. Here
/// each broker counts in steps of the number of brokers, so that no two give out the same.
class ProducerIdManager {
public:
    ProducerId take(const Context& context) {
        return {(taken_++ * context.cluster().brokers) + brokerAt(context.self()).value};
    }

private:
    std::int64_t taken_ = 0;
};

} // namespace lab
