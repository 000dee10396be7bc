#include "broker/kafka/config/setting_tables.h"

#include <array>

namespace lab {

namespace {

constexpr std::array kTopicSettings{
    Setting{
        .key = "min.insync.replicas",
        .defaultValue = "1",
        .minimum = 1,
        .brokerKey = "min.insync.replicas",
        .help = translatable("Settings",
                             "With fewer in-sync replicas, acks=all writes are refused and the high "
                             "watermark stands still. It counts as no more than the number of replicas."),
    },
    Setting{
        .key = "unclean.leader.election.enable",
        .type = SettingType::Boolean,
        .defaultValue = "false",
        .brokerKey = "unclean.leader.election.enable",
        .help = translatable(
            "Settings",
            "Whether a replica outside the ISR may lead when none inside is left, and lose what it lacks."),
    },
    Setting{
        .key = "cleanup.policy",
        .type = SettingType::Choice,
        .defaultValue = "delete",
        .choices = "delete|compact|compact,delete",
        .brokerKey = "log.cleanup.policy",
        .help = translatable(
            "Settings", "Whether old segments are deleted, or compacted to each key's last record, or both."),
    },
    Setting{
        .key = "segment.bytes",
        .defaultValue = "1073741824",
        .minimum = 14,
        .brokerKey = "log.segment.bytes",
        .help = translatable("Settings", "The size that a segment may not outgrow."),
    },
    Setting{
        .key = "segment.ms",
        .defaultValue = "604800000",
        .minimum = 1,
        .maximum = kLongest,
        .brokerKey = "log.roll.ms",
        .help = translatable(
            "Settings", "A record that is this much newer than the segment's first starts a new segment."),
    },
    Setting{
        .key = "index.interval.bytes",
        .defaultValue = "4096",
        .brokerKey = "log.index.interval.bytes",
        .help = translatable(
            "Settings", "The indexes get an entry when more than this has been appended since their last."),
    },
    Setting{
        .key = "retention.ms",
        .defaultValue = "604800000",
        .minimum = -1,
        .maximum = kLongest,
        .brokerKey = "log.retention.ms",
        .help = translatable("Settings",
                             "A segment is deleted once its newest record is older than this; -1 for never."),
    },
    Setting{
        .key = "retention.bytes",
        .defaultValue = "-1",
        .minimum = -1,
        .maximum = kLongest,
        .brokerKey = "log.retention.bytes",
        .help = translatable("Settings",
                             "A partition's oldest segment is deleted while at least this much would remain; "
                             "-1 for no limit."),
    },
    Setting{
        .key = "min.cleanable.dirty.ratio",
        .type = SettingType::Ratio,
        .defaultValue = "0.5",
        .brokerKey = "log.cleaner.min.cleanable.ratio",
        .help = translatable(
            "Settings",
            "Compaction starts when more than this share of the closed segments has not been compacted yet."),
    },
    Setting{
        .key = "min.compaction.lag.ms",
        .defaultValue = "0",
        .maximum = kLongest,
        .brokerKey = "log.cleaner.min.compaction.lag.ms",
        .help = translatable("Settings", "How old a record must be before compaction may remove it."),
    },
    Setting{
        .key = "max.compaction.lag.ms",
        .defaultValue = "9223372036854775807",
        .minimum = 1,
        .maximum = kLongest,
        .brokerKey = "log.cleaner.max.compaction.lag.ms",
        .help = translatable("Settings", "A record this old is compacted whatever the dirty ratio."),
    },
    Setting{
        .key = "delete.retention.ms",
        .defaultValue = "86400000",
        .maximum = kLongest,
        .brokerKey = "log.cleaner.delete.retention.ms",
        .help = translatable("Settings",
                             "How long a tombstone stays after the first compaction that reaches it."),
    },
    Setting{
        .key = "max.message.bytes",
        .defaultValue = "1048588",
        .brokerKey = "message.max.bytes",
        .help = translatable("Settings", "The largest batch that a leader accepts."),
    },
};

} // namespace

std::span<const Setting> topicSettings() {
    return kTopicSettings;
}

} // namespace lab
