#include "models/shell/hints.h"

#include <QRegularExpression>

#include <array>

namespace lab::shell {

namespace {

struct MessageHint {
    /// A regular expression that is searched for in the message.
    const char* pattern;
    const char* hint;
};

/// The first that matches is given.
constexpr auto kMessageHints = std::to_array<MessageHint>({
    {"^[–—].* is not a recognized",
     QT_TRANSLATE_NOOP("Hints", "This word begins with a long dash, as text that was copied from slides "
                                "often does. Write two hyphens, --, instead.")},
    {"^zookeeper is not a recognized",
     QT_TRANSLATE_NOOP(
         "Hints",
         "Since Kafka 3.0 the tools talk only to brokers. Write --bootstrap-server localhost:9092 instead.")},
    {"^broker-list is not a recognized",
     QT_TRANSLATE_NOOP("Hints", "Kafka 4 has dropped this option. Write --bootstrap-server instead.")},
    {"^whitelist is not a recognized",
     QT_TRANSLATE_NOOP("Hints", "Kafka 4 has dropped this option. Write --include instead.")},
    {" is not a recognized option$",
     QT_TRANSLATE_NOOP(
         "Hints",
         "This tool has no option of that name in this version of Kafka. --help lists those that it has.")},
    {R"(Missing required argument "\[bootstrap-server|--bootstrap-server must be|validating the bootstrap address)",
     QT_TRANSLATE_NOOP("Hints",
                       "Add --bootstrap-server localhost:9092. Any address means the lab's cluster.")},
    {R"(^kafka\.coordinator\.group\.GroupMetadataManager)",
     QT_TRANSLATE_NOOP(
         "Hints", "There is no such class. Kafka 4 has only "
                  "org.apache.kafka.tools.consumer.OffsetsMessageFormatter, and Kafka 3.9 has that too.")},
    {R"(^kafka\.tools\.\w+Formatter$)",
     QT_TRANSLATE_NOOP(
         "Hints", "Kafka 4 has moved its formatters from kafka.tools to org.apache.kafka.tools.consumer.")},
    {R"(Missing required argument "\[partitions)",
     QT_TRANSLATE_NOOP("Hints", "--alter only adds partitions. kafka-reassign-partitions changes the "
                                "replicas, and kafka-configs the settings.")},
    {"would not be an increase",
     QT_TRANSLATE_NOOP(
         "Hints", "A topic can only grow, as the records of a dropped partition would have nowhere to go.")},
    {R"("\[replication-factor\]" can't be used with option "\[alter\]")",
     QT_TRANSLATE_NOOP("Hints", "To change the number of replicas, give kafka-reassign-partitions a plan.")},
    {"cannot be reached because only|larger than available brokers",
     QT_TRANSLATE_NOOP("Hints", "Each replica of a partition needs a broker of its own.")},
    {"does not exist as expected",
     QT_TRANSLATE_NOOP("Hints", "No topic has that name. kafka-topics --list shows those that exist.")},
    {"can only be reset if the group|GroupNotEmptyException|is not empty\\.",
     QT_TRANSLATE_NOOP(
         "Hints",
         "Close the group's consumers first. A killed one stays a member until its session runs out.")},
    {"Timed out waiting for a node assignment",
     QT_TRANSLATE_NOOP(
         "Hints",
         "The broker that had to answer is down, frozen or cut off, or no broker has that role just now.")},
    {"NotEnoughReplicasException",
     QT_TRANSLATE_NOOP(
         "Hints",
         "With acks=all, a leader refuses records while its ISR is smaller than min.insync.replicas.")},
    {"No key separator found",
     QT_TRANSLATE_NOOP("Hints", "With parse.key=true, each line needs a key, the separator and a value. The "
                                "separator is a tab unless key.separator sets another.")},
    {"InvalidRecordException",
     QT_TRANSLATE_NOOP("Hints", "A compacted topic takes only records with a key.")},
    {"InconsistentGroupProtocolException",
     QT_TRANSLATE_NOOP("Hints", "This consumer shares no assignment strategy, or no type of group, with the "
                                "members that are there.")},
    {"NoSuchFileException",
     QT_TRANSLATE_NOOP("Hints", "The terminal sees no file of the computer. Make one with vi NAME or cat > "
                                "NAME <<EOF. The brokers' logs are under /data.")},
    {"Failed to acquire lock", QT_TRANSLATE_NOOP("Hints", "That broker is running already.")},
    {"Group .+ not found|Consumer group '.+' does not exist",
     QT_TRANSLATE_NOOP(
         "Hints",
         "A group exists only once a consumer has joined it or committed for it. --list shows the groups.")},
});

} // namespace

QString Hints::forMessage(const QString& line) {
    static const std::vector<QRegularExpression> patterns = [] {
        std::vector<QRegularExpression> compiled;
        compiled.reserve(kMessageHints.size());
        for (const MessageHint& entry : kMessageHints) {
            compiled.emplace_back(entry.pattern);
        }
        return compiled;
    }();
    const auto found = std::ranges::find_if(
        patterns, [&line](const QRegularExpression& pattern) { return line.contains(pattern); });
    return found != patterns.end()
               ? tr(kMessageHints.at(static_cast<std::size_t>(found - patterns.begin())).hint)
               : QString();
}

} // namespace lab::shell
