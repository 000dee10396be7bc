#include "tests/support/transcript_player.h"

#include "broker/kafka/controller/placement.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

namespace lab::test {

namespace {

constexpr TopicId kOnlyTopic = kFirstUserTopic;
/// Long enough for a request, the replication of what it writes, and the answer.
constexpr Duration kAnswerTime = 10ms;
const QString kSeparator = "----";

} // namespace

TranscriptPlayer::Command::Command(const QString& line) {
    for (const QString& word : line.split(' ', Qt::SkipEmptyParts)) {
        if (word.contains('=')) {
            options[word.section('=', 0, 0)] = word.section('=', 1);
        } else {
            words << word;
        }
    }
}

Partitions TranscriptPlayer::Command::partitions(const QString& key) const {
    Partitions partitions;
    for (const QString& number : options.value(key).split(',', Qt::SkipEmptyParts)) {
        partitions.push_back({kOnlyTopic, number.toInt()});
    }
    return partitions;
}

QString TranscriptPlayer::replay(const QString& transcript) {
    TranscriptPlayer player;
    QStringList blocks;
    for (const QString& block : transcript.trimmed().split("\n\n")) {
        QStringList lines = block.section('\n' + kSeparator, 0, 0).split('\n');
        QStringList happened;
        for (const QString& line : lines) {
            happened << (line.startsWith('#') ? QStringList() : player.play(Command(line)));
        }
        if (!happened.isEmpty()) {
            lines << kSeparator << happened;
        }
        blocks << lines.join('\n');
    }
    return blocks.join("\n\n") + '\n';
}

QStringList TranscriptPlayer::play(const Command& command) {
    const QString& verb = command.words.front();
    if (verb == "logs") {
        return logs();
    }
    if (verb == "cluster") {
        startCluster(command);
    } else if (verb == "show") {
        cluster_->show(command.words.mid(1));
    } else if (verb == "wait") {
        cluster_->wait(Duration(std::llround(command.words[1].chopped(1).toDouble() * 1000)));
    } else if (verb == "kill" || verb == "start") {
        cluster_->signal(brokerAt(node(command.words[1])),
                         verb == "kill" ? ProcessSignal::Kill : ProcessSignal::Start);
    } else if (verb == "cut" || verb == "heal") {
        cluster_->setCut(node(command.words[1]), node(command.words[2]), verb == "cut");
    } else {
        cluster_->send(node(verb), brokerAt(node(command.options.value("to", "broker-0"))),
                       requestOf(command));
        cluster_->wait(kAnswerTime);
    }
    for (const Delivery& answer : cluster_->takeAnswers()) {
        remember(answer);
    }
    return cluster_->takeLines();
}

/// __consumer_offsets has one partition, which broker-0 alone holds.
void TranscriptPlayer::startCluster(const Command& command) {
    brokers_ = command.options.value("brokers", "1").toInt();
    Setup setup{
        .cluster = {.brokers = brokers_,
                    .config = {{"offsets.topic.num.partitions", "1"},
                               {"offsets.topic.replication.factor", "1"}}},
        .topics = {{"first", command.options.value("partitions").toInt(), brokers_}},
        .producers = {{"P0", "first"}},
        .groups = {{.id = kGroup, .consumers = {{"C0"}, {"C1"}}}},
    };
    cluster_.emplace(setup);
}

ClientRequest TranscriptPlayer::requestOf(const Command& command) {
    const QString& api = command.words[1];
    const MemberIdentity& identity = identityOf(node(command.words[0]));
    if (api == "JoinGroup") {
        return joinOf(command);
    }
    if (api == "SyncGroup") {
        SyncGroupRequest sync{identity};
        for (const QString& member : command.options.keys()) {
            sync.assignments[identityOf(node(member)).member] = command.partitions(member);
        }
        return sync;
    }
    if (api == "Heartbeat") {
        return HeartbeatRequest{identity};
    }
    if (api == "ConsumerGroupHeartbeat") {
        return heartbeatOf(command);
    }
    if (api == "Produce") {
        return produceOf(command);
    }
    throw std::invalid_argument("a transcript cannot send " + api.toStdString());
}

JoinGroupRequest TranscriptPlayer::joinOf(const Command& command) {
    const MemberIdentity& identity = identityOf(node(command.words[0]));
    const Subscription subscription{{kOnlyTopic}, command.partitions("owns"), identity.generation};
    return {
        .identity = identity,
        .clientId = command.words[0].toStdString(),
        .sessionTimeout = 45s,
        .rebalanceTimeout = 5min,
        .protocols = {{command.options.value("strategy", "range").toStdString(), subscription}},
    };
}

ConsumerGroupHeartbeatRequest TranscriptPlayer::heartbeatOf(const Command& command) {
    ConsumerGroupHeartbeatRequest heartbeat{identityOf(node(command.words[0]))};
    if (heartbeat.identity.generation == kNoGeneration) {
        heartbeat.identity.generation = kJoinEpoch;
        heartbeat.profile = {command.words[0].toStdString(), 5min, {kOnlyTopic}};
    }
    if (heartbeat.profile || command.options.contains("owns")) {
        heartbeat.owned = command.partitions("owns");
    }
    return heartbeat;
}

ProduceRequest TranscriptPlayer::produceOf(const Command& command) const {
    const auto batch = std::make_shared<RecordBatch>();
    batch->append(
        {cluster_->now(), std::make_shared<const Payload>(Payload{.value = command.words[2].toStdString()})});
    const Acks acks = command.options.value("acks") == "1" ? Acks::Leader : Acks::All;
    return {acks, 1min, {{{kOnlyTopic, 0}, batch}}};
}

void TranscriptPlayer::remember(const Delivery& answer) {
    const ResponseBody& body = std::get<Response>(answer.content).body;
    MemberIdentity& identity = identityOf(answer.to);
    if (const auto* joined = std::get_if<JoinGroupResponse>(&body)) {
        identity.member = joined->member;
        identity.generation = joined->generation;
    } else if (const auto* reconciled = std::get_if<ConsumerGroupHeartbeatResponse>(&body)) {
        identity.member = reconciled->member;
        identity.generation = reconciled->memberEpoch;
    }
}

QStringList TranscriptPlayer::logs() const {
    QStringList lines;
    for (const BrokerId broker : firstBrokers(brokers_)) {
        const Replica& replica = *cluster_->broker(broker).replicas().find({kOnlyTopic, 0});
        QStringList records;
        replica.log().scanBackwards([&records](const StoredBatch& stored) {
            records.prepend(
                filled("%1 (epoch %2)", *stored.batch->records().front().value(), stored.leaderEpoch));
            return true;
        });
        lines << filled("%1: [%2], high watermark %3", brokerName(broker), records.join(", "),
                        replica.highWatermark());
    }
    return lines;
}

MemberIdentity& TranscriptPlayer::identityOf(NodeId consumer) {
    return identities_.try_emplace(consumer, MemberIdentity{kGroup}).first->second;
}

} // namespace lab::test
