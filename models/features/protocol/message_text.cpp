#include "models/features/protocol/message_text.h"

#include "models/text/words.h"

namespace lab {

namespace {

using MessageFields = std::vector<MessageText::Field>;

class MessageDescriber {
    Q_DECLARE_TR_FUNCTIONS(MessageDescriber)

public:
    explicit MessageDescriber(const Names& names) : names_(names) {}

    template <typename... Bodies>
    MessageText describe(const std::variant<Bodies...>& body) const {
        return std::visit(
            [this](const auto& inner) {
                MessageText text = this->describe(inner);
                if constexpr (requires { inner.error; }) {
                    text.error = inner.error;
                }
                return text;
            },
            body);
    }

private:
    static MessageText text(const char* api, QString gist = {}, MessageFields fields = {}) {
        return {.api = api, .gist = std::move(gist), .fields = std::move(fields)};
    }

    static MessageFields withIdentity(const MemberIdentity& identity, const char* generation,
                                      const MessageFields& more = {}) {
        MessageFields fields{{"GroupId", toText(identity.group)},
                             {"MemberId", identity.member.value.empty() ? "\"\"" : toText(identity.member)}};
        if (identity.instanceId) {
            fields.push_back({"GroupInstanceId", toText(*identity.instanceId)});
        }
        if (generation != nullptr) {
            fields.push_back({generation, toText(identity.generation)});
        }
        fields.insert(fields.end(), more.begin(), more.end());
        return fields;
    }

    // Fields are in Kafka's words, whatever the language.
    static QString list(const QStringList& items) {
        return items.isEmpty() ? "[]" : Words::untranslatedList(items);
    }

    static QString recordsField(std::int64_t count) {
        return count == 1 ? "1 record" : filled("%1 records", count);
    }

    QString list(Partitions partitions) const {
        names_.sort(partitions);
        return list(Words::partitionRuns(
            partitions, [this](TopicPartition partition) { return toText(names_.partition(partition)); }));
    }

    static QString list(const Brokers& brokers) {
        QStringList items;
        for (const BrokerId broker : brokers) {
            items << toText(broker);
        }
        return list(items);
    }

    QString list(const std::vector<TopicId>& topics) const {
        QStringList items;
        for (const TopicId topic : topics) {
            items << toText(names_.topics[topic]);
        }
        return list(items);
    }

    QString list(const std::vector<PartitionOffset>& offsets) const {
        QStringList items;
        for (const PartitionOffset& entry : offsets) {
            items << filled("%1@%2", names_.partition(entry.partition), entry.offset);
        }
        return list(items);
    }

    static MessageText describe(const ApiVersionsRequest& /*request*/) { return text("ApiVersions"); }
    static MessageText describe(const ApiVersionsResponse& /*response*/) { return text("ApiVersions"); }
    static MessageText describe(const InitProducerIdRequest& /*request*/) { return text("InitProducerId"); }

    static MessageText describe(const InitProducerIdResponse& response) {
        return text("InitProducerId", {}, {{"ProducerId", toText(response.producerId)}});
    }

    MessageText describe(const MetadataRequest& request) const {
        return text("Metadata", {}, {{"Topics", list(request.create)}});
    }

    static MessageText describe(const MetadataResponse& response) {
        const auto isListed = [](const BrokerRegistration& broker) {
            return broker.status != BrokerStatus::Fenced;
        };
        return text("Metadata", {},
                    {{"Brokers", toText(std::ranges::count_if(response.image->brokers, isListed))},
                     {"Partitions", toText(response.image->partitions().size())}});
    }

    MessageText describe(const ProduceRequest& request) const {
        std::int64_t records = 0;
        MessageFields fields{
            {"Acks", std::array{"0", "1", "-1 (all)"}[static_cast<std::size_t>(request.acks)]},
            {"TimeoutMs", toText(request.timeout.count())}};
        for (const auto& [partition, batch] : request.partitions) {
            records += batch->recordCount();
            fields.push_back(
                {toText(names_.partition(partition)),
                 filled("%1, %2", recordsField(batch->recordCount()), Words::bytes(batch->sizeInBytes()))});
        }
        return text("Produce", Words::records(records), std::move(fields));
    }

    MessageText describe(const ProduceResponse& response) const {
        MessageText result = text("Produce");
        for (const auto& [partition, error, written, logStart] : response.partitions) {
            result.gist = error != ErrorCode::None ? toText(nameOf(error)) : result.gist;
            result.fields.push_back(
                {toText(names_.partition(partition)),
                 error != ErrorCode::None ? toText(nameOf(error)) : filled("BaseOffset %1", written.from)});
        }
        return result;
    }

    MessageText describe(const FetchRequest& request) const {
        std::vector<PartitionOffset> positions;
        positions.reserve(request.partitions.size());
        for (const FetchRequest::Partition& wanted : request.partitions) {
            positions.push_back(wanted.position);
        }
        return text("Fetch", positions.empty() ? QString() : list(positions),
                    {{"MaxWaitMs", toText(request.limits.maxWait.count())},
                     {"MinBytes", toText(request.limits.minBytes)},
                     {"MaxBytes", toText(request.limits.maxBytes)},
                     {"PartitionMaxBytes", toText(request.limits.partitionMaxBytes)},
                     {request.startsSession ? "Topics (full)" : "Topics (incremental)", list(positions)},
                     {"ForgottenTopicsData", list(request.forgotten)}});
    }

    MessageText describe(const FetchResponse& response) const {
        std::int64_t total = 0;
        MessageFields fields;
        for (const FetchResponse::Partition& fetched : response.partitions) {
            std::int64_t records = 0;
            for (const StoredBatch& stored : fetched.batches) {
                records += stored.batch->recordCount();
            }
            total += records;
            fields.push_back(
                {toText(names_.partition(fetched.partition)),
                 fetched.error != ErrorCode::None
                     ? toText(nameOf(fetched.error))
                     : filled("%1, HighWatermark %2", recordsField(records), fetched.highWatermark)});
        }
        return text("Fetch", Words::records(total), std::move(fields));
    }

    MessageText describe(const ListOffsetsRequest& request) const {
        const auto* end = std::get_if<LogEnd>(&request.target);
        if (end == nullptr) {
            return text("ListOffsets", tr("by time"), {{"Topics", list(request.partitions)}});
        }
        const bool isLatest = *end == LogEnd::Latest;
        return text("ListOffsets", isLatest ? "latest" : "earliest",
                    {{"Timestamp", isLatest ? "-1 (latest)" : "-2 (earliest)"},
                     {"Topics", list(request.partitions)}});
    }

    MessageText describe(const ListOffsetsResponse& response) const {
        return text("ListOffsets", list(response.offsets), {{"Topics", list(response.offsets)}});
    }

    static MessageText describe(const FindCoordinatorRequest& request) {
        return text("FindCoordinator", {}, {{"Key", toText(request.group)}});
    }

    static MessageText describe(const FindCoordinatorResponse& response) {
        const BrokerId node = response.coordinator.value_or(BrokerId{-1});
        return text("FindCoordinator", toText(brokerName(node)), {{"NodeId", toText(node)}});
    }

    MessageText describe(const JoinGroupRequest& request) const {
        QStringList protocols;
        for (const GroupProtocol& protocol : request.protocols) {
            protocols << toText(protocol.name);
        }
        const Subscription subscription =
            request.protocols.empty() ? Subscription() : request.protocols.front().subscription;
        return text("JoinGroup",
                    request.identity.member.value.empty() ? tr("no member id") : protocols.join(", "),
                    withIdentity(request.identity, nullptr,
                                 {{"SessionTimeoutMs", toText(request.sessionTimeout.count())},
                                  {"RebalanceTimeoutMs", toText(request.rebalanceTimeout.count())},
                                  {"Protocols", protocols.join(", ")},
                                  {"Topics", list(subscription.topics)},
                                  {"OwnedPartitions", list(subscription.owned)}}));
    }

    static MessageText describe(const JoinGroupResponse& response) {
        QStringList members;
        for (const JoinGroupResponse::Member& member : response.members) {
            members << toText(member.id);
        }
        return text("JoinGroup",
                    filled(members.isEmpty() ? tr("generation %1") : tr("generation %1, as leader"),
                           response.generation),
                    {{"GenerationId", toText(response.generation)},
                     {"ProtocolName", toText(response.protocol)},
                     {"Leader", toText(response.leader)},
                     {"MemberId", toText(response.member)},
                     {"Members", list(members)}});
    }

    MessageText describe(const SyncGroupRequest& request) const {
        MessageFields shares;
        for (const auto& [member, partitions] : request.assignments) {
            shares.push_back({toText(member), list(partitions)});
        }
        return text("SyncGroup", shares.empty() ? QString() : tr("with the plan"),
                    withIdentity(request.identity, "GenerationId", shares));
    }

    MessageText describe(const SyncGroupResponse& response) const {
        return text("SyncGroup", list(response.assignment), {{"Assignment", list(response.assignment)}});
    }

    static MessageText describe(const HeartbeatRequest& request) {
        return text("Heartbeat", {}, withIdentity(request.identity, "GenerationId"));
    }
    static MessageText describe(const HeartbeatResponse& /*response*/) { return text("Heartbeat"); }

    static MessageText describe(const LeaveGroupRequest& request) {
        const QString reason = request.reason == LeaveReason::Closing ? tr("closing") : tr("poll timeout");
        return text("LeaveGroup", reason, withIdentity(request.identity, nullptr, {{"Reason", reason}}));
    }

    static MessageText describe(const LeaveGroupResponse& /*response*/) { return text("LeaveGroup"); }

    MessageText describe(const ConsumerGroupHeartbeatRequest& request) const {
        MessageFields fields;
        if (const auto& profile = request.profile) {
            fields = {{"RebalanceTimeoutMs", toText(profile->rebalanceTimeout.count())},
                      {"SubscribedTopicNames", list(profile->topics)},
                      {"ServerAssignor",
                       profile->serverAssignor.empty() ? "null" : toText(profile->serverAssignor)}};
        }
        fields.push_back({"TopicPartitions", request.owned ? list(*request.owned) : "null"});
        const Generation epoch = request.identity.generation;
        QString gist = epoch == kJoinEpoch ? tr("join") : tr("leave");
        if (epoch > kJoinEpoch) {
            gist =
                request.owned ? filled(tr("owns %1"), list(*request.owned)) : filled(tr("epoch %1"), epoch);
        }
        return text("ConsumerGroupHeartbeat", gist, withIdentity(request.identity, "MemberEpoch", fields));
    }

    MessageText describe(const ConsumerGroupHeartbeatResponse& response) const {
        const QString assignment = response.assignment ? list(*response.assignment) : "null";
        return text("ConsumerGroupHeartbeat",
                    response.assignment ? filled(tr("epoch %1, %2"), response.memberEpoch, assignment)
                                        : filled(tr("epoch %1"), response.memberEpoch),
                    {{"MemberId", toText(response.member)},
                     {"MemberEpoch", toText(response.memberEpoch)},
                     {"HeartbeatIntervalMs", toText(response.heartbeatInterval.count())},
                     {"Assignment", assignment}});
    }

    MessageText describe(const OffsetCommitRequest& request) const {
        return text(
            "OffsetCommit", list(request.offsets),
            withIdentity(request.identity, "GenerationIdOrMemberEpoch", {{"Topics", list(request.offsets)}}));
    }

    static MessageText describe(const OffsetCommitResponse& /*response*/) { return text("OffsetCommit"); }

    MessageText describe(const OffsetFetchRequest& request) const {
        return text("OffsetFetch", list(request.partitions),
                    {{"GroupId", toText(request.group)}, {"Topics", list(request.partitions)}});
    }

    MessageText describe(const OffsetFetchResponse& response) const {
        return text("OffsetFetch", response.committed.empty() ? tr("no commits") : list(response.committed),
                    {{"CommittedOffset", list(response.committed)},
                     {"CommittedOffset -1", list(response.uncommitted)}});
    }

    // Only real clients send these.
    static MessageText describe(const OffsetForLeaderEpochRequest& /*request*/) {
        return text("OffsetForLeaderEpoch");
    }
    static MessageText describe(const OffsetForLeaderEpochResponse& /*response*/) {
        return text("OffsetForLeaderEpoch");
    }
    static MessageText describe(const ListGroupsRequest& /*request*/) { return text("ListGroups"); }
    static MessageText describe(const ListGroupsResponse& /*response*/) { return text("ListGroups"); }
    static MessageText describe(const DescribeGroupRequest& /*request*/) { return text("DescribeGroups"); }
    static MessageText describe(const DescribeGroupResponse& /*response*/) { return text("DescribeGroups"); }
    static MessageText describe(const DeleteGroupRequest& /*request*/) { return text("DeleteGroups"); }
    static MessageText describe(const DeleteGroupResponse& /*response*/) { return text("DeleteGroups"); }
    static MessageText describe(const OffsetDeleteRequest& /*request*/) { return text("OffsetDelete"); }
    static MessageText describe(const OffsetDeleteResponse& /*response*/) { return text("OffsetDelete"); }

    // Brokers send each other these only in ZooKeeper mode, where one of them is the controller.
    static MessageText describe(const UpdateMetadataRequest& request) {
        return text("UpdateMetadata", {}, {{"ControllerEpoch", toText(request.image->controllerEpoch)}});
    }

    MessageText describe(const AlterPartitionRequest& request) const {
        MessageText result = text("AlterPartition");
        for (const IsrProposal& proposal : request.proposals) {
            result.fields.push_back(
                {toText(names_.partition(proposal.partition)), filled("NewIsr %1", list(proposal.isr))});
        }
        return result;
    }

    static MessageText describe(const AlterPartitionResponse& /*response*/) { return text("AlterPartition"); }
    MessageText describe(const AutoCreateTopicsRequest& request) const {
        return text("CreateTopics", list(request.topics));
    }

    /// The rest go to or from the controller quorum or ZooKeeper, or come from an administrator, and are in
    /// no trace.
    template <typename Body>
    static MessageText describe(const Body& /*body*/) {
        return {};
    }

    const Names& names_;
};

} // namespace

MessageText MessageText::of(const Delivery& message, const Names& names) {
    const auto* response = std::get_if<Response>(&message.content);
    const auto* request = std::get_if<Request>(&message.content);
    MessageText text = response != nullptr ? MessageDescriber(names).describe(response->body)
                                           : MessageDescriber(names).describe(request->body);
    text.isResponse = response != nullptr;
    if (text.isResponse) {
        text.fields.insert(text.fields.begin(), {"ErrorCode", filled("%1 (%2)", static_cast<int>(text.error),
                                                                     nameOf(text.error))});
    }
    return text;
}

QString MessageText::label() const {
    const QString detail = error != ErrorCode::None ? toText(nameOf(error)) : gist;
    return detail.isEmpty() ? api : filled("%1: %2", api, detail);
}

} // namespace lab
