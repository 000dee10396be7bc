#pragma once

#include "broker/core/ids.h"
#include "broker/core/time.h"
#include "models/evidence/watch/watch_target.h"
#include "models/io/errors.h"

#include <librdkafka/rdkafka.h>

#include <chrono>
#include <functional>
#include <memory>
#include <set>

namespace lab {

/// The cluster cannot be seen at all.
class ClusterUnreachable : public std::runtime_error {
public:
    ClusterUnreachable(const QString& message, bool isRefusal)
        : std::runtime_error(message.toStdString()), isRefused(isRefusal) {}

    /// It has answered, and trying again will not help.
    bool isRefused;
};

template <auto Destroy>
struct DestroyWith {
    void operator()(auto* object) const { Destroy(object); }
};

/// Owns one of librdkafka's objects.
template <typename Object, auto Destroy>
using Owned = std::unique_ptr<Object, DestroyWith<Destroy>>;

/// A connection to a real cluster. It never subscribes or takes partitions, so it has no group to join and
/// nothing to commit. Its calls block.
class AdminClient {
    Q_DECLARE_TR_FUNCTIONS(AdminClient)

public:
    using Metadata = Owned<const rd_kafka_metadata_t, rd_kafka_metadata_destroy>;
    using Result = Owned<rd_kafka_event_t, rd_kafka_event_destroy>;
    using PartitionList = Owned<rd_kafka_topic_partition_list_t, rd_kafka_topic_partition_list_destroy>;
    using Call = std::function<void(rd_kafka_t*, const rd_kafka_AdminOptions_t*, rd_kafka_queue_t*)>;

    /// Throws InputError if librdkafka refuses the settings.
    explicit AdminClient(const WatchTarget& target);

    /// Of all topics: asking for one by name might create it. Throws ClusterUnreachable.
    Metadata metadata();
    Result listGroups();
    /// Must come before askCoordinators(), with any of the groups that it will ask about.
    void prepareForCoordinators(const GroupId& group);
    /// librdkafka would go on asking a group's former coordinator, so this makes the next look start afresh.
    void forgetCoordinators() { needsNewHandle_ = true; }
    /// Makes the calls side by side, and returns their results in the same order. Those that have not come in
    /// time are null.
    std::vector<Result> askCoordinators(const std::vector<Call>& calls);
    /// Each offset goes in as a timestamp, and comes out as an offset or with an error.
    rd_kafka_resp_err_t listOffsets(rd_kafka_topic_partition_list_t& partitions);

private:
    static void destroyHandle(rd_kafka_t* handle);

    using Queue = Owned<rd_kafka_queue_t, rd_kafka_queue_destroy>;
    using Options = Owned<rd_kafka_AdminOptions_t, rd_kafka_AdminOptions_destroy>;

    void reconnect();
    Options optionsFor(std::chrono::milliseconds timeout) const;
    ClusterUnreachable explain(rd_kafka_resp_err_t error) const;
    void readErrors();

    QString bootstrap_;
    std::map<std::string, std::string> properties_;
    /// As the cluster last listed them. Those of `bootstrap_` may be down at the next
    /// connection.
    std::set<std::string> knownBrokers_;
    bool needsNewHandle_ = false;
    Owned<rd_kafka_t, destroyHandle> handle_;
    Queue errors_;
    /// The latest of each kind, since the cluster last answered.
    std::map<rd_kafka_resp_err_t, QString> causes_;
};

} // namespace lab
