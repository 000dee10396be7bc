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

    /// The cluster has answered, but trying again will not help.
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

    /// The metadata of all topics, because asking for one by name might create it. Throws ClusterUnreachable.
    Metadata metadata();
    Result listGroups();
    /// Call this before askCoordinators(), with any one of the groups that will be asked about.
    void prepareForCoordinators(const GroupId& group);
    /// Makes the next metadata() reconnect, because librdkafka would go on asking a group's former
    /// coordinator.
    void forgetCoordinators() { needsNewHandle_ = true; }
    /// Makes the calls concurrently, and returns their results in the same order. A result that has not
    /// arrived in time is null.
    std::vector<Result> askCoordinators(const std::vector<Call>& calls);
    /// Each partition's `offset` holds a timestamp on the way in. On return it holds the offset, or the
    /// partition has an error.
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
    /// The brokers that the cluster last listed. They are used for reconnecting, when those of `bootstrap_`
    /// may be down.
    std::set<std::string> knownBrokers_;
    bool needsNewHandle_ = false;
    Owned<rd_kafka_t, destroyHandle> handle_;
    Queue errors_;
    /// The latest message for each kind of error since the cluster last answered.
    std::map<rd_kafka_resp_err_t, QString> causes_;
};

} // namespace lab
