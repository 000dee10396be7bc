#include "models/features/protocol/message_text.h"

#include "models/features/protocol/message_fields.h"

namespace lab {

namespace {

/// The few words that a message's arrow shows beside the name of its API. A message without an overload here
/// shows only that name.
class MessageGist {
    Q_DECLARE_TR_FUNCTIONS(MessageGist)

public:
    explicit MessageGist(const Names& names) : fields_(names) {}

    static QString of(const ProduceRequest& request) {
        std::int64_t records = 0;
        for (const auto& [partition, batch] : request.partitions) {
            records += batch->recordCount();
        }
        return Words::records(records);
    }

    static QString of(const ProduceResponse& response) {
        QString gist;
        for (const ProduceResponse::Partition& result : response.partitions) {
            gist = result.error != ErrorCode::None ? toText(nameOf(result.error)) : gist;
        }
        return gist;
    }

    QString of(const FetchRequest& request) const {
        return request.partitions.empty() ? QString() : fields_.text(request.positions());
    }

    static QString of(const FetchResponse& response) {
        std::int64_t records = 0;
        for (const FetchResponse::Partition& fetched : response.partitions) {
            for (const StoredBatch& stored : fetched.batches) {
                records += stored.batch->recordCount();
            }
        }
        return Words::records(records);
    }

    static QString of(const ListOffsetsRequest& request) {
        const auto* end = std::get_if<LogEnd>(&request.target);
        return end != nullptr ? toText(nameAmong(*end, {"earliest", "latest"})) : tr("by time");
    }

    QString of(const ListOffsetsResponse& response) const { return fields_.text(response.offsets); }

    static QString of(const FindCoordinatorResponse& response) {
        return toText(brokerName(response.coordinator.value_or(BrokerId{-1})));
    }

    QString of(const JoinGroupRequest& request) const {
        return request.identity.member.value.empty()
                   ? tr("no member id")
                   : fields_.text(std::views::transform(request.protocols, &GroupProtocol::name));
    }

    static QString of(const JoinGroupResponse& response) {
        return filled(response.members.empty() ? tr("generation %1") : tr("generation %1, as leader"),
                      response.generation);
    }

    static QString of(const SyncGroupRequest& request) {
        return request.assignments.empty() ? QString() : tr("with the plan");
    }
    QString of(const SyncGroupResponse& response) const { return fields_.text(response.assignment); }

    static QString of(const LeaveGroupRequest& request) {
        return request.reason == LeaveReason::Closing ? tr("closing") : tr("poll timeout");
    }

    QString of(const ConsumerGroupHeartbeatRequest& request) const {
        const Generation epoch = request.identity.generation;
        if (epoch <= kJoinEpoch) {
            return epoch == kJoinEpoch ? tr("join") : tr("leave");
        }
        return request.owned ? filled(tr("owns %1"), fields_.text(*request.owned))
                             : filled(tr("epoch %1"), epoch);
    }

    static QString of(const ShareGroupHeartbeatRequest& request) {
        const Generation epoch = request.identity.generation;
        if (epoch <= kJoinEpoch) {
            return epoch == kJoinEpoch ? tr("join") : tr("leave");
        }
        return filled(tr("epoch %1"), epoch);
    }

    static QString of(const ShareFetchResponse& response) {
        std::int64_t records = 0;
        for (const auto& [partition, result] : response.partitions) {
            for (const AcquiredRecords& acquired : result.acquired) {
                records += acquired.to - acquired.from;
            }
        }
        return Words::records(records);
    }

    static QString of(const ShareAcknowledgeRequest& request) {
        std::int64_t records = 0;
        for (const auto& [partition, acknowledgements] : request.session.acknowledgements) {
            for (const Acknowledgement& acknowledgement : acknowledgements) {
                records += acknowledgement.to - acknowledgement.from;
            }
        }
        return request.session.epoch == kCloseSessionEpoch ? tr("closing") : Words::records(records);
    }

    QString
    of(const OneOf<ConsumerGroupHeartbeatResponse, ShareGroupHeartbeatResponse> auto& response) const {
        return response.assignment
                   ? filled(tr("epoch %1, %2"), response.memberEpoch, fields_.text(*response.assignment))
                   : filled(tr("epoch %1"), response.memberEpoch);
    }

    QString of(const OffsetCommitRequest& request) const { return fields_.text(request.offsets); }
    QString of(const OffsetFetchRequest& request) const { return fields_.text(request.partitions); }

    QString of(const OffsetFetchResponse& response) const {
        return response.committed.empty() ? tr("no commits") : fields_.text(response.committed);
    }

    QString of(const AutoCreateTopicsRequest& request) const { return fields_.text(request.topics); }

private:
    MessageFields fields_;
};

/// A response has the name of the request that it answers.
template <typename Body>
std::string_view apiOf() {
    if constexpr (AlternativeOf<Body, ResponseBody>) {
        std::string_view api;
        forEachAlternative<AnsweredRequest>([&api]<typename Kind>(std::type_identity<Kind>) {
            api = std::same_as<typename Kind::Response, Body> ? Kind::kApi : api;
        });
        return api;
    } else {
        return Body::kApi;
    }
}

template <typename Body>
MessageText describeMessage(const Body& body, const Names& names) {
    MessageText text{.api = toText(apiOf<Body>())};
    MessageFields fields(names);
    if constexpr (AlternativeOf<Body, ResponseBody>) {
        text.isResponse = true;
        text.error = body.error;
        fields("ErrorCode", static_cast<std::int32_t>(body.error), " (", body.error, ")");
    }
    // A message that holds more than an error code must have a describe().
    if constexpr (sizeof(Body) > sizeof(ErrorCode)) {
        body.describe(fields);
    }
    text.fields = fields.take();
    if constexpr (requires(const MessageGist& gist) { gist.of(body); }) {
        text.gist = MessageGist(names).of(body);
    }
    return text;
}

template <typename... Bodies>
MessageText describeMessage(const std::variant<Bodies...>& body, const Names& names) {
    return std::visit([&names](const auto& inner) { return describeMessage(inner, names); }, body);
}

} // namespace

MessageText MessageText::of(const Delivery& message, const Names& names) {
    if (const auto* response = std::get_if<Response>(&message.content)) {
        return describeMessage(response->body, names);
    }
    return describeMessage(std::get<Request>(message.content).body, names);
}

QString MessageText::label() const {
    const QString detail = error != ErrorCode::None ? toText(nameOf(error)) : gist;
    return detail.isEmpty() ? api : filled("%1: %2", api, detail);
}

} // namespace lab
