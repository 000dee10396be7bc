#include "broker/kafka/clients/share/share_fetcher.h"

#include "broker/core/sorted_partitions.h"

#include <set>

namespace lab {

std::vector<RecordRun> acquiredIn(TopicPartition partition, const ShareFetchResponse::Partition& fetched) {
    std::vector<RecordRun> runs;
    for (const AcquiredRecords& acquired : fetched.acquired) {
        for (const StoredBatch& stored : fetched.batches) {
            RecordRun run{partition, std::max(acquired.from, stored.baseOffset),
                          std::min(acquired.to, stored.endOffset()), stored};
            if (run.from < run.to && !run.records().empty() && !stored.batch->isControl()) {
                runs.push_back(std::move(run));
            }
        }
    }
    return runs;
}

std::vector<RecordRun> ShareFetcher::collect(const ConsumerCore& core) {
    std::vector<RecordRun> records;
    for (std::int64_t count = 0; !buffer_.empty() && count < core.config.maxPollRecords;
         buffer_.pop_front()) {
        count += std::ssize(buffer_.front().records());
        records.push_back(std::move(buffer_.front()));
    }
    return records;
}

void ShareFetcher::sendFetches(ClientContext& context, ConsumerCore& core, const MemberId& member) {
    std::map<BrokerId, Partitions> byLeader;
    for (const TopicPartition partition : core.subscriptions.assigned()) {
        if (const std::optional<BrokerId> leader = core.metadata.image().leaderOf(partition)) {
            byLeader[*leader].push_back(partition);
        } else {
            core.metadata.requestUpdate();
        }
    }
    const ConsumerConfig& config = core.config;
    for (auto& [leader, partitions] : byLeader) {
        Session& session =
            sessions_.try_emplace(leader, Session{RetryingRequest(config.connection.retryBackoff)})
                .first->second;
        if (!session.request.maySend(context)) {
            continue;
        }
        core.network.send(
            context, {leader},
            ShareFetchRequest{
                .session = nextRequest(core, member, leader),
                .limits = {config.fetchLimits.maxWait, config.fetchLimits.minBytes, config.maxPollRecords,
                           config.hasStrictRecordLimit, config.fetchLimits.maxBytes},
                .added = without(partitions, session.partitions),
                .forgotten = without(session.partitions, partitions),
            });
        session.partitions = std::move(partitions);
        session.fetchSentAt = context.now();
    }
}

void ShareFetcher::acknowledge(TopicPartition partition, Acknowledgement acknowledgement) {
    std::vector<Acknowledgement>& unsent = unsent_[partition];
    if (!unsent.empty() && unsent.back().to == acknowledgement.from &&
        unsent.back().type == acknowledgement.type) {
        unsent.back().to = acknowledgement.to;
    } else {
        unsent.push_back(acknowledgement);
    }
}

bool ShareFetcher::sendAcknowledgements(ClientContext& context, ConsumerCore& core, const MemberId& member) {
    std::set<BrokerId> leaders;
    // Without a session with the leader, the member holds no locks there any more.
    const std::size_t failed = std::erase_if(unsent_, [&](const auto& entry) {
        const std::optional<BrokerId> leader = core.metadata.image().leaderOf(entry.first);
        const bool hasSession =
            leader && sessions_.contains(*leader) && sessions_.at(*leader).epoch != kOpenSessionEpoch;
        if (hasSession) {
            leaders.insert(*leader);
        }
        return !hasSession;
    });
    if (failed > 0) {
        context.reportError(ErrorCode::ShareSessionNotFound);
    }
    for (const BrokerId leader : leaders) {
        if (sessions_.at(leader).request.maySend(context)) {
            core.network.send(context, {leader}, ShareAcknowledgeRequest{nextRequest(core, member, leader)});
        }
    }
    return unsent_.empty() &&
           std::ranges::none_of(sessions_, [](const auto& entry) { return entry.second.isAcknowledging; });
}

bool ShareFetcher::closeSessions(ClientContext& context, ConsumerCore& core, const MemberId& member) {
    bool isDone = true;
    for (auto& [broker, session] : sessions_) {
        if (session.epoch != kOpenSessionEpoch && session.request.maySend(context)) {
            ShareSessionRequest last = nextRequest(core, member, broker);
            last.epoch = kCloseSessionEpoch;
            core.network.send(context, {broker}, ShareAcknowledgeRequest{std::move(last)});
            session.epoch = kOpenSessionEpoch;
            session.isAcknowledging = true;
        }
        isDone = isDone && session.epoch == kOpenSessionEpoch && !session.isAcknowledging;
    }
    return isDone;
}

void ShareFetcher::handle(ClientContext& context, ConsumerCore& core, BrokerId from,
                          const ShareFetchResponse& response) {
    bool succeeded = response.error == ErrorCode::None;
    for (const auto& [partition, result] : response.partitions) {
        succeeded = succeeded && result.error == ErrorCode::None;
        addToBuffer(partition, result);
    }
    onAnswer(context, core, from, response.error, succeeded);
}

void ShareFetcher::handle(ClientContext& context, ConsumerCore& core, BrokerId from,
                          const ShareAcknowledgeResponse& response) {
    ErrorCode error = response.error;
    for (const PartitionError& result : response.partitions) {
        error = result.error != ErrorCode::None ? result.error : error;
    }
    if (error != ErrorCode::None) {
        context.reportError(error);
    }
    onAnswer(context, core, from, response.error,
             error == ErrorCode::None || error == ErrorCode::InvalidRecordState);
}

ShareSessionRequest ShareFetcher::nextRequest(const ConsumerCore& core, const MemberId& member,
                                              BrokerId broker) {
    Session& session = sessions_.at(broker);
    ShareSessionRequest request{{core.group, member}, session.epoch++};
    for (auto entry = unsent_.begin(); entry != unsent_.end() && request.epoch != kOpenSessionEpoch;) {
        const auto candidate = entry++;
        if (core.metadata.image().leaderOf(candidate->first) == broker) {
            request.acknowledgements.insert(unsent_.extract(candidate));
        }
    }
    session.isAcknowledging = !request.acknowledgements.empty();
    session.request.onSent();
    return request;
}

void ShareFetcher::onAnswer(ClientContext& context, ConsumerCore& core, BrokerId from, ErrorCode error,
                            bool succeeded) {
    Session& session = sessions_.at(from);
    session.isAcknowledging = false;
    session.fetchSentAt.reset();
    session.request.onAnswer(context, succeeded);
    if (!succeeded) {
        core.metadata.requestUpdate();
    }
    if (error != ErrorCode::None) {
        session.epoch = kOpenSessionEpoch;
        session.partitions.clear();
    }
}

/// Acquired offsets that have no record, as after compaction, are acknowledged as gaps.
void ShareFetcher::addToBuffer(TopicPartition partition, const ShareFetchResponse::Partition& fetched) {
    const std::vector<RecordRun> runs = acquiredIn(partition, fetched);
    buffer_.insert(buffer_.end(), runs.begin(), runs.end());
    auto run = runs.begin();
    for (const AcquiredRecords& acquired : fetched.acquired) {
        for (Offset next = acquired.from; next < acquired.to;) {
            const bool hasMore = run != runs.end() && run->from < acquired.to;
            if (const Offset gapEnd = hasMore ? run->from : acquired.to; next < gapEnd) {
                acknowledge(partition, {next, gapEnd, AcknowledgeType::Gap});
            }
            next = hasMore ? (run++)->to : acquired.to;
        }
    }
}

std::map<BrokerId, Instant> ShareFetcher::inFlight() const {
    std::map<BrokerId, Instant> fetches;
    for (const auto& [broker, session] : sessions_) {
        if (session.fetchSentAt) {
            fetches.emplace(broker, *session.fetchSentAt);
        }
    }
    return fetches;
}

} // namespace lab
