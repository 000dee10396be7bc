#include "broker/kafka/replication/fetch_sessions.h"

namespace lab {

FetchSession* FetchSessions::open(NodeId reader, const FetchRequest& request) {
    sessions_.resize(std::max(sessions_.size(), indexOf(reader) + 1));
    std::optional<FetchSession>& session = sessions_[indexOf(reader)];
    if (request.startsSession) {
        for (const FetchRequest::Partition& old :
             session ? session->positions() : std::vector<FetchRequest::Partition>()) {
            std::erase(watchers_[old.position.partition], reader);
        }
        session.emplace();
    } else if (!session) {
        return nullptr;
    }
    for (const TopicPartition partition : request.forgotten) {
        session->forget(partition);
        std::erase(watchers_[partition], reader);
    }
    for (const FetchRequest::Partition& wanted : request.partitions) {
        if (!session->contains(wanted.position.partition)) {
            watchers_[wanted.position.partition].push_back(reader);
        }
        session->setPosition(wanted);
    }
    return &*session;
}

FetchSession& FetchSessions::openForOneFetch(const FetchRequest& request) {
    std::erase_if(singleFetches_, [](const FetchSession& session) { return !session.isHolding(); });
    FetchSession& session = singleFetches_.emplace_back();
    for (const FetchRequest::Partition& wanted : request.partitions) {
        session.setPosition(wanted);
    }
    return session;
}

void FetchSessions::notify(Context& context, const Replicas& replicas, TopicPartition partition,
                           Change change) {
    for (const NodeId reader : watchers_.get(partition)) {
        FetchSession& session = *sessions_[indexOf(reader)];
        const bool bringsRecords =
            change == (session.isOfFollower() ? Change::LogEnd : Change::HighWatermark);
        if (bringsRecords || change != Change::LogEnd) {
            session.markChanged(partition);
        }
        if (bringsRecords || change == Change::Leadership) {
            session.answerIfEnough(context, replicas);
        }
    }
    for (FetchSession& session : singleFetches_) {
        if (change != Change::LogEnd && session.contains(partition)) {
            session.answerIfEnough(context, replicas);
        }
    }
}

void FetchSessions::onTimer(Context& context, const Replicas& replicas, NodeId reader) {
    if (!context.names().isReal(reader)) {
        sessions_[indexOf(reader)]->onTimer(context, replicas);
        return;
    }
    for (FetchSession& session : singleFetches_) {
        session.onTimer(context, replicas);
    }
}

} // namespace lab
