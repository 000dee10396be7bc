#include "broker/kafka/config/setting_tables.h"

#include <array>

namespace lab {

namespace {

constexpr Setting kClientId{
    .key = "client.id",
    .type = SettingType::Text,
    .defaultValue = "",
    .help = translatable("Settings", "The name that the client gives to brokers; its own name if empty. In a "
                                     "classic group, the id of a member that is not static starts with it."),
};

constexpr Setting kMetadataMaxAge{
    .key = "metadata.max.age.ms",
    .defaultValue = "300000",
    .maximum = kLongest,
    .help = translatable(
        "Settings",
        "How old the client lets its metadata grow. Added partitions go unnoticed for up to this long."),
};

constexpr Setting kRequestTimeout{
    .key = "request.timeout.ms",
    .defaultValue = "30000",
    .minimum = 1,
    .help = translatable("Settings",
                         "How long the client waits for an answer before it gives up on the connection."),
};

constexpr Setting kRetryBackoff{
    .key = "retry.backoff.ms",
    .defaultValue = "100",
    .help = translatable(
        "Settings",
        "The pause before a failed request is tried again. It doubles with each further failure."),
};

constexpr Setting kRetryBackoffMax{
    .key = "retry.backoff.max.ms",
    .defaultValue = "1000",
    .help = translatable("Settings", "The longest pause before a failed request is tried again."),
};

constexpr std::array kProducerSettings{
    Setting{
        .key = "acks",
        .type = SettingType::Choice,
        .defaultValue = "all",
        .choices = "all|1|0",
        .help = translatable("Settings",
                             "Who must have a record before it counts as written: nobody, the leader, or all "
                             "in-sync replicas."),
    },
    Setting{
        .key = "enable.idempotence",
        .type = SettingType::Boolean,
        .defaultValue = "true",
        .help = translatable(
            "Settings", "Numbers the batches, so that the leader drops a retry of one that it already has."),
    },
    Setting{
        .key = "linger.ms",
        .defaultValue = "0",
        .help = translatable("Settings", "How long a batch waits for more records before it is sent."),
    },
    Setting{
        .key = "batch.size",
        .defaultValue = "16384",
        .help = translatable("Settings",
                             "The size in bytes at which a batch is full and is sent without lingering."),
    },
    Setting{
        .key = "buffer.memory",
        .defaultValue = "33554432",
        .minimum = 1,
        .maximum = kLongest,
        .help = translatable("Settings", "The memory for all unacknowledged batches, each of which takes at "
                                         "least batch.size. Without room, send() blocks."),
    },
    Setting{
        .key = "max.block.ms",
        .defaultValue = "60000",
        .maximum = kLongest,
        .wasIgnored = true,
        .help = translatable("Settings",
                             "How long send() waits for metadata or for memory before the record fails."),
    },
    Setting{
        .key = "max.request.size",
        .defaultValue = "1048576",
        .wasIgnored = true,
        .help =
            translatable("Settings", "The most bytes of batches in one request, and so the largest record."),
    },
    Setting{
        .key = "partitioner.class",
        .type = SettingType::Choice,
        .defaultValue = "null",
        .choices = "null|org.apache.kafka.clients.producer.RoundRobinPartitioner",
        .wasIgnored = true,
        .help = translatable("Settings", "What places a record whose partition is not named. With null, that "
                                         "is its key, or else the sticky partitioner."),
    },
    Setting{
        .key = "partitioner.ignore.keys",
        .type = SettingType::Boolean,
        .defaultValue = "false",
        .wasIgnored = true,
        .help = translatable("Settings",
                             "Whether the sticky partitioner also places the records that have a key."),
    },
    Setting{
        .key = "partitioner.adaptive.partitioning.enable",
        .type = SettingType::Boolean,
        .defaultValue = "true",
        .wasIgnored = true,
        .help = translatable(
            "Settings", "Whether the sticky partitioner favours the partitions with fewer unsent batches."),
    },
    Setting{
        .key = "max.in.flight.requests.per.connection",
        .defaultValue = "5",
        .minimum = 1,
        .help = translatable("Settings", "How many requests to one broker may be unanswered at once."),
    },
    Setting{
        .key = "retries",
        .defaultValue = "2147483647",
        .help = translatable("Settings", "How often a failed batch is sent again."),
    },
    Setting{
        .key = "delivery.timeout.ms",
        .defaultValue = "120000",
        .help = translatable("Settings",
                             "How long a record may take, retries included, before it counts as failed."),
    },
    Setting{
        .key = kTransactionalIdKey,
        .type = SettingType::Text,
        .defaultValue = "",
        .wasIgnored = true,
        .help = translatable("Settings", "Makes the producer write in transactions. A later process with the "
                                         "same id fences the earlier one."),
    },
    Setting{
        .key = "transaction.timeout.ms",
        .defaultValue = "60000",
        .wasIgnored = true,
        .help = translatable("Settings",
                             "How long a transaction may stay open before its coordinator aborts it."),
    },

    kClientId,
    kMetadataMaxAge,
    kRequestTimeout,
    kRetryBackoff,
    kRetryBackoffMax,
};

constexpr std::array kConsumerSettings{
    Setting{
        .key = kStrategyKey,
        .type = SettingType::Strategies,
        .defaultValue = "range,cooperative-sticky",
        .help = translatable(
            "Settings",
            "The assignors that the member supports, in order of preference. The group votes for one."),
    },
    Setting{
        .key = "session.timeout.ms",
        .defaultValue = "45000",
        .minimum = 1,
        .help = translatable(
            "Settings",
            "How long the coordinator waits after a heartbeat or commit before it removes the member."),
    },
    Setting{
        .key = "heartbeat.interval.ms",
        .defaultValue = "3000",
        .minimum = 1,
        .help = translatable(
            "Settings",
            "How often the member tells the coordinator that it is alive, and so learns of a rebalance."),
    },
    Setting{
        .key = "max.poll.interval.ms",
        .defaultValue = "300000",
        .minimum = 1,
        .help = translatable("Settings",
                             "The longest time between two calls of poll() before the member leaves. A "
                             "rebalance waits this long for it."),
    },
    Setting{
        .key = "max.poll.records",
        .defaultValue = "500",
        .minimum = 1,
        .help = translatable("Settings", "The most records that one poll() returns."),
    },
    Setting{
        .key = "enable.auto.commit",
        .type = SettingType::Boolean,
        .defaultValue = "true",
        .help = translatable("Settings", "Whether poll() commits what it returned earlier."),
    },
    Setting{
        .key = "auto.commit.interval.ms",
        .defaultValue = "5000",
        .help = translatable("Settings", "How often poll() commits."),
    },
    Setting{
        .key = "auto.offset.reset",
        .type = SettingType::Choice,
        .defaultValue = "latest",
        .choices = "latest|earliest|none",
        .help = translatable("Settings", "Where to start on a partition that has no usable commit."),
    },
    Setting{
        .key = "isolation.level",
        .type = SettingType::Choice,
        .defaultValue = "read_uncommitted",
        .choices = "read_uncommitted|read_committed",
        .wasIgnored = true,
        .help = translatable(
            "Settings",
            "With read_committed, the consumer waits for open transactions, and never sees aborted records."),
    },
    Setting{
        .key = "group.instance.id",
        .type = SettingType::Text,
        .defaultValue = "",
        .help = translatable(
            "Settings", "Makes the member static: it can restart within its session without a rebalance."),
    },
    Setting{
        .key = kGroupProtocolKey,
        .type = SettingType::Choice,
        .defaultValue = "classic",
        .choices = "classic|consumer",
        .help = translatable("Settings",
                             "The rebalance protocol. Under consumer (KIP-848) the broker makes the plan, "
                             "and sets the session timeout and the heartbeat interval."),
    },
    Setting{
        .key = kRemoteAssignorKey,
        .type = SettingType::Text,
        .defaultValue = "",
        .help = translatable("Settings",
                             "KIP-848: the broker's assignor that the member prefers, uniform or range. The "
                             "default is uniform."),
    },
    Setting{
        .key = "fetch.min.bytes",
        .defaultValue = "1",
        .help = translatable("Settings", "How much data the broker gathers before it answers a fetch."),
    },
    Setting{
        .key = "fetch.max.wait.ms",
        .defaultValue = "500",
        .help = translatable("Settings",
                             "How long the broker holds a fetch while it has less than fetch.min.bytes."),
    },
    Setting{
        .key = "fetch.max.bytes",
        .defaultValue = "52428800",
        .help = translatable("Settings",
                             "The most data in one answer to a fetch, though one batch is always returned."),
    },
    Setting{
        .key = "max.partition.fetch.bytes",
        .defaultValue = "1048576",
        .help = translatable("Settings", "The most data from one partition in one answer to a fetch."),
    },
    Setting{
        .key = "allow.auto.create.topics",
        .type = SettingType::Boolean,
        .defaultValue = "true",
        .help = translatable(
            "Settings", "Whether subscribing to a topic that does not exist asks the brokers to create it."),
    },
    Setting{
        .key = "default.api.timeout.ms",
        .defaultValue = "60000",
        .help = translatable("Settings", "How long a synchronous commit keeps trying."),
    },
    kClientId,
    kMetadataMaxAge,
    kRequestTimeout,
    kRetryBackoff,
    kRetryBackoffMax,
};

} // namespace

std::span<const Setting> producerSettings() {
    return kProducerSettings;
}

std::span<const Setting> consumerSettings() {
    return kConsumerSettings;
}

} // namespace lab
