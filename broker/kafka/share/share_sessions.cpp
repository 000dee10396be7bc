#include "broker/kafka/share/share_sessions.h"

#include "broker/core/sorted_partitions.h"

namespace lab {

ErrorCode ShareSessions::admit(const ReplyTo& replyTo, const ShareFetchRequest& request) {
    if (request.session.epoch == kOpenSessionEpoch) {
        if (!request.session.acknowledgements.empty()) {
            return ErrorCode::InvalidRequest;
        }
        sessions_[request.session.id] = {replyTo.node, replyTo.connection};
    }
    if (const ErrorCode error = admit(request.session); error != ErrorCode::None) {
        return error;
    }
    Session& session = sessions_.at(request.session.id);
    session.partitions = without(together(session.partitions, request.added), request.forgotten);
    ++session.fetches;
    return ErrorCode::None;
}

ErrorCode ShareSessions::admit(const ShareSessionRequest& request) {
    const auto session = sessions_.find(request.id);
    if (session == sessions_.end()) {
        return ErrorCode::ShareSessionNotFound;
    }
    if (request.epoch != session->second.nextEpoch && request.epoch != kCloseSessionEpoch) {
        return ErrorCode::InvalidShareSessionEpoch;
    }
    ++session->second.nextEpoch;
    return ErrorCode::None;
}

void ShareSessions::forgetDeleted(const MetadataImage& image) {
    for (auto& [id, session] : sessions_) {
        std::erase_if(session.partitions,
                      [&image](TopicPartition partition) { return image.find(partition) == nullptr; });
    }
}

Partitions ShareSessions::partitionsInTurn(const ShareSessionId& id) const {
    const Session& session = sessions_.at(id);
    Partitions partitions = session.partitions;
    if (!partitions.empty()) {
        std::ranges::rotate(partitions, partitions.begin() +
                                            static_cast<std::ptrdiff_t>(session.fetches % partitions.size()));
    }
    return partitions;
}

std::vector<ShareSessionId> ShareSessions::on(NodeId client, ConnectionId connection) const {
    std::vector<ShareSessionId> ids;
    for (const auto& [id, session] : sessions_) {
        if (session.client == client && session.connection == connection) {
            ids.push_back(id);
        }
    }
    return ids;
}

bool ShareSessions::hasAnyOf(const GroupId& group) const {
    const auto first = sessions_.lower_bound({group});
    return first != sessions_.end() && first->first.group == group;
}

} // namespace lab
