#pragma once

#include "broker/kafka/clients/common/metadata_cache.h"
#include "broker/kafka/clients/producer/idempotence.h"
#include "broker/kafka/clients/producer/record_accumulator.h"

namespace lab {

/// The state that all parts of a producer share. As with ConsumerCore, it is passed to them on each call.
struct ProducerCore {
    explicit ProducerCore(ProducerConfig settings)
        : config(std::move(settings)),
          network(config.connection),
          metadata(config.connection),
          idempotence(config),
          accumulator(config) {}

    /// The protocol that the producer's transactions follow.
    static TransactionVersion transactionVersion(const Context& context) {
        return context.cluster().kafka->hasTransactionVersion2 ? TransactionVersion::Two
                                                               : TransactionVersion::Older;
    }

    ProducerConfig config;
    NetworkClient network;
    MetadataCache metadata;
    Idempotence idempotence;
    RecordAccumulator accumulator;
};

} // namespace lab
