#include "models/evidence/watch/admin_client.h"

#include "models/io/system.h"
#include "models/text/words.h"

#include <QRegularExpression>

#include <array>
#include <span>

namespace lab {

namespace {

constexpr int kRequestTimeoutMs = 3000;
constexpr std::chrono::milliseconds kRequestTimeout{kRequestTimeoutMs};
/// The first release of librdkafka whose SCRAM login Kafka 4 accepts.
constexpr int kFirstWithGoodScram = 0x02060100;

/// Strips the state of the connection, which librdkafka puts before and after the cause of an error.
QString plainCause(QString message) {
    static const QRegularExpression state(R"(^\S+: (Connect to \S+ failed: )?| \(after \d+ms in state .*$)");
    return message.remove(state);
}

} // namespace

AdminClient::AdminClient(const WatchTarget& target)
    : bootstrap_(target.bootstrap), properties_(target.properties) {
    properties_.insert({{"client.id", "rebalance-lab"},
                        {"allow.auto.create.topics", "false"},
                        // With this level, the latest offset is the high watermark.
                        {"isolation.level", "read_uncommitted"},
                        {"reconnect.backoff.max.ms", "1000"},
                        {"socket.timeout.ms", "10000"}});
    properties_["enable.auto.commit"] = "false";
    // ClientProperties refuses Kerberos. This is a second guard, because librdkafka renews a ticket by
    // handing the principal to a shell. At 0 it never renews. On Windows it has neither the shell nor the
    // key.
    if (!kIsOnWindows) {
        properties_["sasl.kerberos.min.time.before.relogin"] = "0";
    }
    reconnect();
}

/// Skips closing the consumer, which only serves to leave a group and to commit.
void AdminClient::destroyHandle(rd_kafka_t* handle) {
    rd_kafka_destroy_flags(handle, RD_KAFKA_DESTROY_F_NO_CONSUMER_CLOSE);
}

void AdminClient::reconnect() {
    errors_.reset();
    handle_.reset();
    std::string& servers = properties_["bootstrap.servers"];
    servers = bootstrap_.toStdString();
    for (const std::string& broker : knownBrokers_) {
        servers += ',' + broker;
    }
    Owned<rd_kafka_conf_t, rd_kafka_conf_destroy> config(rd_kafka_conf_new());
    for (const auto& [key, value] : properties_) {
        if (rd_kafka_conf_set(config.get(), key.c_str(), value.c_str(), nullptr, 0) != RD_KAFKA_CONF_OK) {
            throw InputError(filled(tr("librdkafka does not take the value of %1"), key));
        }
    }
    rd_kafka_conf_set_log_cb(config.get(), [](const rd_kafka_t*, int, const char*, const char*) {});
    rd_kafka_conf_set_events(config.get(), RD_KAFKA_EVENT_ERROR);
    std::array<char, 512> cause{};
    // The handle is a consumer, because only consumers obey allow.auto.create.topics in every release of
    // librdkafka.
    handle_.reset(rd_kafka_new(RD_KAFKA_CONSUMER, config.get(), cause.data(), cause.size()));
    if (!handle_) {
        throw InputError(filled(tr("librdkafka cannot start with these settings: %1"), cause.data()));
    }
    // The handle now owns the configuration.
    std::ignore = config.release();

    errors_.reset(rd_kafka_queue_get_main(handle_.get()));
}

AdminClient::Metadata AdminClient::metadata() {
    if (std::exchange(needsNewHandle_, false)) {
        reconnect();
    }
    const rd_kafka_metadata_t* metadata = nullptr;
    const rd_kafka_resp_err_t error =
        rd_kafka_metadata(handle_.get(), 1, nullptr, &metadata, kRequestTimeoutMs);
    readErrors();
    if (error != RD_KAFKA_RESP_ERR_NO_ERROR) {
        throw explain(error);
    }
    causes_.clear();
    Metadata answer(metadata);
    std::set<std::string> listed;
    for (const rd_kafka_metadata_broker_t& broker : std::span(metadata->brokers, metadata->broker_cnt)) {
        listed.insert(std::string(broker.host) + ':' + std::to_string(broker.port));
    }
    const bool hasLostBroker = !std::ranges::includes(listed, knownBrokers_);
    knownBrokers_ = std::move(listed);
    // librdkafka never forgets a broker, and would wait for the lost one each time that it lists the groups.
    needsNewHandle_ = hasLostBroker;
    return hasLostBroker ? this->metadata() : std::move(answer);
}

AdminClient::Result AdminClient::listGroups() {
    const Queue answers(rd_kafka_queue_new(handle_.get()));
    rd_kafka_ListConsumerGroups(handle_.get(), optionsFor(kRequestTimeout).get(), answers.get());
    // Waiting without a limit is safe: a result always comes, if only to report a timeout.
    return Result(rd_kafka_queue_poll(answers.get(), -1));
}

/// Gives the handle a group.id. When a broker answers that it no longer coordinates a group, librdkafka 2.0
/// tells the handle's own group, and crashes if there is none. The id only makes the handle look up that
/// group's coordinator. It is a real group's id, because looking up a made-up one could be denied, or create
/// __consumer_offsets in a cluster that has no groups. An empty id, which old clients may use, is replaced,
/// as librdkafka takes it for no group at all.
void AdminClient::prepareForCoordinators(const GroupId& group) {
    if (properties_.try_emplace("group.id", group.value.empty() ? "rebalance-lab" : group.value).second) {
        reconnect();
    }
}

/// librdkafka frees a call twice if the call times out and its coordinator then turns up. So no call may time
/// out: we stop waiting long before that, and the next metadata() starts with a new handle.
std::vector<AdminClient::Result> AdminClient::askCoordinators(const std::vector<Call>& calls) {
    const Queue answers(rd_kafka_queue_new(handle_.get()));
    std::vector<Result> results(calls.size());
    for (std::size_t index = 0; index < calls.size(); ++index) {
        const Options options = optionsFor(std::chrono::hours(1));
        rd_kafka_AdminOptions_set_opaque(options.get(), &results[index]);
        calls[index](handle_.get(), options.get(), answers.get());
    }
    for (std::size_t awaited = calls.size(); awaited > 0; --awaited) {
        Result result(rd_kafka_queue_poll(answers.get(), kRequestTimeoutMs));
        if (!result) {
            needsNewHandle_ = true;
            break;
        }
        Result& place = *static_cast<Result*>(rd_kafka_event_opaque(result.get()));
        place = std::move(result);
    }
    return results;
}

AdminClient::Options AdminClient::optionsFor(std::chrono::milliseconds timeout) const {
    Options options(rd_kafka_AdminOptions_new(handle_.get(), RD_KAFKA_ADMIN_OP_ANY));
    rd_kafka_AdminOptions_set_request_timeout(options.get(), static_cast<int>(timeout.count()), nullptr, 0);
    return options;
}

rd_kafka_resp_err_t AdminClient::listOffsets(rd_kafka_topic_partition_list_t& partitions) {
    return rd_kafka_offsets_for_times(handle_.get(), &partitions, kRequestTimeoutMs);
}

void AdminClient::readErrors() {
    while (const Result event{rd_kafka_queue_poll(errors_.get(), 0)}) {
        causes_[rd_kafka_event_error(event.get())] = plainCause(rd_kafka_event_error_string(event.get()));
    }
}

ClusterUnreachable AdminClient::explain(rd_kafka_resp_err_t error) const {
    if (causes_.contains(RD_KAFKA_RESP_ERR__AUTHENTICATION)) {
        const auto mechanism = properties_.find("sasl.mechanism");
        const bool usesScram = mechanism != properties_.end() && mechanism->second.starts_with("SCRAM");
        const QString scram = usesScram && rd_kafka_version() < kFirstWithGoodScram
                                  ? filled(tr("If the cluster runs Kafka 4, the cause may be librdkafka %1, "
                                              "whose SCRAM login it refuses; 2.6.1 and later work."),
                                           rd_kafka_version_str())
                                  : QString();
        return {
            Words::sentences(
                filled(
                    tr("The login at %1 has failed. Check the user, the password and sasl.mechanism (%2)."),
                    bootstrap_, causes_.at(RD_KAFKA_RESP_ERR__AUTHENTICATION)),
                scram),
            true};
    }
    if (causes_.contains(RD_KAFKA_RESP_ERR__SSL)) {
        return {
            filled(
                tr("No TLS connection to %1 can be made. Check security.protocol and the certificates (%2)."),
                bootstrap_, causes_.at(RD_KAFKA_RESP_ERR__SSL)),
            true};
    }
    QString cause = rd_kafka_err2str(error);
    for (const rd_kafka_resp_err_t kind : {RD_KAFKA_RESP_ERR__TRANSPORT, RD_KAFKA_RESP_ERR__RESOLVE}) {
        cause = causes_.contains(kind) ? causes_.at(kind) : cause;
    }
    return {filled(tr("The cluster at %1 cannot be reached (%2)."), bootstrap_, cause), false};
}

} // namespace lab
