#include "models/shell/kafka_tools/topic_description.h"

#include "models/shell/program/columns.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

using MovesByPartition = std::map<TopicPartition, ListReassignmentsResponse::Move>;

class TopicPrinter {
public:
    TopicPrinter(const ToolContext& context, const MetadataImage& image, const MovesByPartition& moves,
                 TopicId topic, const std::vector<ConfigEntry>& settings)
        : context_(context), image_(image), moves_(moves), topic_(topic), settings_(settings) {}

    void print() const {
        const Options& options = context_.options;
        const bool onlyOverrides = options.has("topics-with-overrides");
        if (options.among(partitionFilterOptions()).isEmpty() && !(onlyOverrides && overrides().isEmpty())) {
            context_.print(
                filled("Topic: %1\tTopicId: %2\tPartitionCount: %3\tReplicationFactor: %4\tConfigs: %5",
                       context_.nameOf(topic_), TopicUuid::of(topic_, image_.incarnationOf(topic_)).text(),
                       image_.partitionCount(topic_), factorOf({topic_, 0}), overrides().join(',')));
        }
        for (const TopicPartition partition : onlyOverrides ? Partitions() : image_.partitionsOf({topic_})) {
            if (passesFilters(partition)) {
                context_.print(lineOf(partition));
            }
        }
    }

private:
    QStringList overrides() const {
        QStringList pairs;
        for (const ConfigEntry& entry : settings_) {
            if (entry.values.front().source != ConfigSource::Default) {
                pairs << filled("%1=%2", entry.key, entry.values.front().text);
            }
        }
        return pairs;
    }

    /// Replicas that a reassignment is adding do not count.
    std::int64_t factorOf(TopicPartition partition) const {
        const auto move = moves_.find(partition);
        return std::ssize(image_.find(partition)->replicas) -
               (move != moves_.end() ? std::ssize(move->second.adding) : 0);
    }

    bool passesFilters(TopicPartition partition) const {
        const Options& options = context_.options;
        if (options.among(partitionFilterOptions()).isEmpty()) {
            return true;
        }
        const PartitionMetadata& state = *image_.find(partition);
        const std::int64_t inSync = std::ssize(state.isr);
        const std::int64_t minimum = std::stoll(
            std::ranges::find(settings_, "min.insync.replicas", &ConfigEntry::key)->values.front().text);
        return (options.has("under-replicated-partitions") && inSync < factorOf(partition)) ||
               (options.has("unavailable-partitions") && !state.leader) ||
               (options.has("under-min-isr-partitions") && (!state.leader || inSync < minimum)) ||
               (options.has("at-min-isr-partitions") && inSync == minimum);
    }

    QString lineOf(TopicPartition partition) const {
        const PartitionMetadata& state = *image_.find(partition);
        QString line =
            filled("\tTopic: %1\tPartition: %2\tLeader: %3\tReplicas: %4\tIsr: %5", context_.nameOf(topic_),
                   partition.partition, state.leader ? toText(*state.leader) : "none",
                   commaList(state.replicas), commaList(state.isr));
        if (const auto move = moves_.find(partition); move != moves_.end()) {
            line += filled("\tAdding Replicas: %1\tRemoving Replicas: %2", commaList(move->second.adding),
                           commaList(move->second.removing));
        }
        if (context_.world().cluster().mode == ControllerMode::ZooKeeper) {
            return line + "\tElr: N/A\tLastKnownElr: N/A";
        }
        return line + filled("\tElr: %1\tLastKnownElr: %2", commaList(state.elr),
                             state.lastLeader && image_.hasElr ? toText(*state.lastLeader) : "");
    }

    const ToolContext& context_;
    const MetadataImage& image_;
    const MovesByPartition& moves_;
    TopicId topic_;
    const std::vector<ConfigEntry>& settings_;
};

} // namespace

QStringList partitionFilterOptions() {
    return {"under-replicated-partitions", "unavailable-partitions", "under-min-isr-partitions",
            "at-min-isr-partitions"};
}

void describeTopics(const ToolContext& context, const MetadataImage& image,
                    const std::vector<TopicId>& topics) {
    if (topics.empty()) {
        return;
    }
    std::vector<const DescribeConfigsResponse*> settings;
    for (const TopicId topic : topics) {
        settings.push_back(&context.admin.askAnyBroker(DescribeConfigsRequest{{topic}}));
        requireSuccess(settings.back()->error);
    }
    MovesByPartition moves;
    for (const ListReassignmentsResponse::Move& move :
         context.admin.askController(ListReassignmentsRequest{}).moves) {
        moves[move.partition] = move;
    }
    for (std::size_t index = 0; index < topics.size(); ++index) {
        TopicPrinter(context, image, moves, topics[index], settings[index]->entries).print();
    }
}

} // namespace lab::shell
