#include "broker/kafka/clients/consumer/fetcher.h"

#include "broker/core/insert_sorted.h"

#include <utility>

namespace lab {

namespace {

void onPartitionError(ClientContext& context, ConsumerCore& core, TopicPartition partition, ErrorCode error) {
    if (error != ErrorCode::OffsetOutOfRange) {
        core.metadata.requestUpdate();
    } else if (core.config.offsetReset) {
        context.reportError(error);
        core.subscriptions.requestReset(partition);
    } else {
        core.fatalError = error;
    }
}

/// Handles a truncated log (KIP-320): the leader lacks records that the consumer has read, and may have given
/// their offsets to other records.
void onDivergence(ConsumerCore& core, PartitionOffset position, EpochEnd shared) {
    if (shared.offset < position.offset && !core.config.offsetReset) {
        core.fatalError = ErrorCode::LogTruncation;
        return;
    }

    core.subscriptions.seek({position.partition, std::min(position.offset, shared.offset), shared.epoch});
}

} // namespace

Fetcher::Fetcher(const ConnectionConfig& config, std::int32_t brokerCount)
    : sessions_(static_cast<std::size_t>(brokerCount),
                Session{.request = RetryingRequest(config.retryBackoff)}) {}

std::vector<RecordRun> Fetcher::collect(ConsumerCore& core) {
    if (core.subscriptions.isPaused()) {
        return {};
    }
    FetchBuffer::Collected collected = buffer_.collect(core.subscriptions, core.config.maxPollRecords);
    for (const TopicPartition partition : collected.drained) {
        reconsider(core, partition);
    }
    return std::move(collected.records);
}

void Fetcher::sendFetches(ClientContext& context, ConsumerCore& core) {
    if (core.subscriptions.isPaused()) {
        return;
    }
    const std::pair versions(core.subscriptions.version(), core.metadata.version());
    if (std::exchange(versions_, versions) != versions) {
        reconsiderAll(core);
    }
    const auto hasNothingToSend = [this](BrokerId broker) {
        const Session& session = sessions_[indexOf(broker)];
        return session.sentAt || (session.asked.empty() && session.changed.empty());
    };
    for (const BrokerId broker : due_) {
        if (!hasNothingToSend(broker) && sessions_[indexOf(broker)].request.maySend(context) &&
            !mustWaitForBuffer(context, core, broker)) {
            sendFetch(context, core, broker);
        }
    }
    std::erase_if(due_, hasNothingToSend);
}

void Fetcher::handle(ClientContext& context, ConsumerCore& core, BrokerId from, FetchResponse& response) {
    Session& session = sessions_[indexOf(from)];
    bool succeeded = response.error == ErrorCode::None;
    if (!succeeded) {
        core.metadata.requestUpdate();
    }
    for (FetchResponse::Partition& fetched : response.partitions) {
        const PartitionOffset asked = session.asked.at(fetched.partition).position;
        session.changed.push_back(fetched.partition);
        succeeded = succeeded && fetched.error == ErrorCode::None;
        if (core.subscriptions.position(fetched.partition) != asked) {
            continue;
        }
        if (fetched.diverging) {
            onDivergence(core, asked, *fetched.diverging);
        } else if (fetched.error != ErrorCode::None) {
            onPartitionError(context, core, fetched.partition, fetched.error);
        } else {
            buffer_.add({.next = asked, .fetched = std::move(fetched)});
        }
    }
    session.isEstablished = succeeded;
    session.sentAt.reset();
    session.request.onAnswer(context, succeeded);
    insertSorted(due_, from);
}

std::map<BrokerId, Instant> Fetcher::inFlight(const NetworkClient& network) const {
    std::map<BrokerId, Instant> fetches;
    for (std::size_t index = 0; index < sessions_.size(); ++index) {
        const auto broker = idAt<BrokerId>(index);
        const std::optional<Instant> sentAt = sessions_[index].sentAt;
        if (sentAt && network.isConnected({broker})) {
            fetches[broker] = *sentAt;
        }
    }
    return fetches;
}

void Fetcher::reconsider(ConsumerCore& core, TopicPartition partition) {
    if (const std::optional<BrokerId> leader = core.metadata.image().leaderOf(partition)) {
        sessions_[indexOf(*leader)].changed.push_back(partition);
        insertSorted(due_, *leader);
    } else {
        core.metadata.requestUpdate();
    }
}

void Fetcher::reconsiderAll(ConsumerCore& core) {
    for (Session& session : sessions_) {
        session.changed = session.asked.partitions();
        session.isEstablished = false;
    }
    for (const TopicPartition partition : core.subscriptions.assigned()) {
        reconsider(core, partition);
    }
}

/// Brings the session up to date, and returns an incremental request that names only what has changed.
FetchRequest Fetcher::applyChanges(const ConsumerCore& core, BrokerId broker) {
    Session& session = sessions_[indexOf(broker)];
    FetchRequest request{.limits = core.config.fetchLimits};
    for (const TopicPartition partition : session.changed) {
        const std::optional<PartitionOffset> position = core.subscriptions.position(partition);
        if (position && !buffer_.holds(partition) && core.metadata.image().leaderOf(partition) == broker) {
            const FetchRequest::Partition wanted{*position,
                                                 core.metadata.image().find(partition)->leaderEpoch};
            session.asked[partition] = wanted;
            request.partitions.push_back(wanted);
        } else if (session.asked.erase(partition)) {
            request.forgotten.push_back(partition);
        }
    }
    session.changed.clear();
    return request;
}

bool Fetcher::mustWaitForBuffer(const ClientContext& context, const ConsumerCore& core,
                                BrokerId broker) const {
    const auto isLedByIt = [&](TopicPartition partition) {
        return core.metadata.image().leaderOf(partition) == broker;
    };
    return context.cluster().kafka->waitsForBufferedRecords &&
           std::ranges::any_of(buffer_.partitions(), isLedByIt);
}

void Fetcher::sendFetch(ClientContext& context, ConsumerCore& core, BrokerId broker) {
    Session& session = sessions_[indexOf(broker)];
    FetchRequest request = applyChanges(core, broker);
    if (session.asked.empty()) {
        session.isEstablished = false;
        return;
    }
    if (!session.isEstablished) {
        request = {.limits = request.limits, .startsSession = true};
        for (const TopicPartition partition : session.asked.partitions()) {
            request.partitions.push_back(session.asked.at(partition));
        }
    }
    core.network.send(context, {broker}, std::move(request));
    session.request.onSent();
    session.sentAt = context.now();
}

} // namespace lab
