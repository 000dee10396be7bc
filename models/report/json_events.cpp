#include "models/report/json_events.h"

namespace lab {

namespace {

class EventFields {
public:
    EventFields(const Names& names, const ClusterConfig& cluster) : names_(names), cluster_(cluster) {}

    template <typename Body>
    std::vector<ReportJson> entriesOf(const Body& body) const {
        std::vector<ReportJson> entries;
        if constexpr (requires { body.changes; }) {
            entries.reserve(body.changes.size());
            for (const auto& change : body.changes) {
                entries.push_back(fieldsOf(change));
            }
        } else {
            entries.push_back(fieldsOf(body));
        }
        return entries;
    }

private:
    ReportJson nameOrNull(std::optional<NodeId> node) const {
        return node ? ReportJson(names_.nodes[*node]) : ReportJson();
    }

    ReportJson fieldsOf(const event::ActionTaken& taken) const {
        return {{"type", "action"}, {"do", verbOf(taken.action)}, {"target", nameOrNull(taken.target)}};
    }

    ReportJson fieldsOf(const event::ActionRejected& rejected) const {
        return {{"type", "rejected"},
                {"do", verbOf(rejected.action)},
                {"target", nameOrNull(rejected.target)},
                {"error", std::visit([](auto reason) { return nameOf(reason); }, rejected.reason)}};
    }

    ReportJson fieldsOf(const event::ProcessChanged& change) const {
        if (cluster_.isBroker(change.node)) {
            return {{"type", "broker-state"},
                    {"broker", brokerAt(change.node).value},
                    {"state", nameOf(change.state)}};
        }
        return {
            {"type", "client-state"}, {"client", names_.nodes[change.node]}, {"state", nameOf(change.state)}};
    }

    static ReportJson fieldsOf(const event::GroupStateChanged& change) {
        return {{"type", "group-state"},
                {"group", change.group.value},
                {"state", nameOf(change.state)},
                {"generation", change.generation.value}};
    }

    static ReportJson fieldsOf(const event::GroupConverted& conversion) {
        return {{"type", "group-converted"},
                {"group", conversion.group.value},
                {"to", infoOf(conversion.type).name}};
    }

    ReportJson fieldsOf(const event::MemberJoined& joined) const {
        return {{"type", "member-joined"},
                {"group", joined.group.value},
                {"member", names_.nodes[joined.member]}};
    }

    ReportJson fieldsOf(const event::MemberRemoved& removal) const {
        return {{"type", "member-removed"},
                {"group", removal.group.value},
                {"member", names_.nodes[removal.member]},
                {"reason", nameOf(removal.reason)}};
    }

    ReportJson fieldsOf(const event::CallbackRan& ran) const {
        return {{"type", nameOf(ran.callback)},
                {"group", ran.group.value},
                {"member", names_.nodes[ran.member]},
                {"partitions", toJson(ran.partitions, names_)}};
    }

    ReportJson fieldsOf(const event::ProcessingFailed& failure) const {
        return {{"type", "poison"},
                {"group", failure.group.value},
                {"member", names_.nodes[failure.member]},
                {"partition", names_.partition(failure.partition)},
                {"offset", failure.offset},
                {"on_error", nameOf(failure.reaction)}};
    }

    ReportJson fieldsOf(const event::DeliveryFailed& failure) const {
        return {{"type", "delivery-failed"},
                {"group", failure.group.value},
                {"member", names_.nodes[failure.member]},
                {"partition", names_.partition(failure.partition)},
                {"from", failure.from},
                {"to", failure.to},
                {"deliveries", failure.deliveries},
                {"cause", nameOf(failure.cause)},
                {"archived", failure.isArchived}};
    }

    ReportJson fieldsOf(const event::Committed& commit) const {
        ReportJson offsets = ReportJson::object();
        for (const PartitionOffset& position : commit.offsets) {
            addNew(offsets, names_.partition(position.partition), position.offset);
        }
        return {{"type", "commit"},
                {"group", commit.group.value},
                {"member", nameOrNull(commit.member)},
                {"offsets", std::move(offsets)}};
    }

    ReportJson fieldsOf(const event::OffsetsExpired& expiry) const {
        return {{"type", "offsets-expired"},
                {"group", expiry.group.value},
                {"partitions", toJson(expiry.partitions, names_)}};
    }

    ReportJson fieldsOf(const event::OffsetsDeleted& deletion) const {
        return {{"type", "offsets-deleted"},
                {"group", deletion.group.value},
                {"partitions", toJson(deletion.partitions, names_)}};
    }

    ReportJson fieldsOf(const event::ProducerInitialized& initialized) const {
        return {{"type", "producer-epoch"},
                {"client", names_.nodes[initialized.client]},
                {"transactional_id", initialized.id.value},
                {"producer_id", initialized.producer.id.value},
                {"epoch", initialized.producer.epoch}};
    }

    ReportJson fieldsOf(const event::TransactionEnded& ended) const {
        const bool isCommitted = ended.result == TransactionResult::Commit;
        ReportJson json{{"type", "transaction"},
                        {"client", names_.nodes[ended.client]},
                        {"state", isCommitted ? "committed" : "aborted"},
                        {"transactional_id", ended.id.value},
                        {"partitions", toJson(ended.partitions, names_)}};
        if (!isCommitted) {
            json["reason"] = nameOf(ended.reason);
        }
        return json;
    }

    ReportJson fieldsOf(const event::ClientError& error) const {
        return {
            {"type", "client-error"}, {"client", names_.nodes[error.client]}, {"error", nameOf(error.error)}};
    }

    static ReportJson fieldsOf(const event::CoordinatorLoaded& loaded) {
        return {{"type", "coordinator"},
                {"group", loaded.group.value},
                {"broker", loaded.broker.value},
                {"state", nameOf(loaded.state)},
                {"generation", loaded.generation.value}};
    }

    static ReportJson fieldsOf(const event::BrokerStatusChanged& change) {
        return {{"type", "registration"}, {"broker", change.broker.value}, {"status", nameOf(change.status)}};
    }

    static ReportJson fieldsOf(const event::RegistrationRefused& refusal) {
        return {{"type", "registration"}, {"broker", refusal.broker.value}, {"status", "refused"}};
    }

    static ReportJson fieldsOf(const event::ControllerChanged& change) {
        return {{"type", "controller"}, {"broker", toJson(change.controller)}};
    }

    ReportJson fieldsOf(const event::LeadersChanged::Change& change) const {
        return {{"type", "leader"},
                {"partition", names_.partition(change.partition)},
                {"leader", toJson(change.to)},
                {"epoch", change.epoch.value},
                {"unclean", change.isUnclean()}};
    }

    ReportJson fieldsOf(const event::IsrsChanged::Change& change) const {
        return {
            {"type", "isr"}, {"partition", names_.partition(change.partition)}, {"isr", toJson(change.to)}};
    }

    ReportJson fieldsOf(const event::ElrsChanged::Change& change) const {
        return {
            {"type", "elr"}, {"partition", names_.partition(change.partition)}, {"elr", toJson(change.to)}};
    }

    ReportJson fieldsOf(const event::ReassignmentChanged& change) const {
        return {{"type", "reassignment"},
                {"partition", names_.partition(change.partition)},
                {"replicas", toJson(change.target)},
                {"complete", change.isComplete}};
    }

    ReportJson fieldsOf(const event::PartitionsCreated& growth) const {
        return {{"type", "partitions-created"},
                {"topic", names_.topics[growth.topic]},
                {"from", growth.from},
                {"to", growth.to}};
    }

    ReportJson fieldsOf(const event::TopicNotCreated& refusal) const {
        return {{"type", "topic-not-created"},
                {"topic", names_.topics[refusal.topic]},
                {"replication_factor", refusal.replicationFactor},
                {"brokers", refusal.availableBrokers}};
    }

    ReportJson fieldsOf(const event::TopicDeleted& deletion) const {
        return {{"type", "topic-deleted"}, {"topic", names_.topics[deletion.topic]}};
    }

    ReportJson fieldsOf(const event::Truncated& cut) const {
        return {{"type", cut.isByPowerCut ? "unflushed-lost" : "truncated"},
                {"partition", names_.partition(cut.partition)},
                {"broker", cut.broker.value},
                {"from", cut.from},
                {"to", cut.to}};
    }

    ReportJson fieldsOf(const event::RecordsLost& loss) const {
        return {{"type", "records-lost"},
                {"partition", names_.partition(loss.partition)},
                {"records", loss.records},
                {"cause", nameOf(loss.cause)},
                {"broker", loss.broker.value}};
    }

    ReportJson fieldsOf(const event::RecordsRestored& restored) const {
        return {{"type", "records-restored"},
                {"partition", names_.partition(restored.partition)},
                {"records", restored.records}};
    }

    ReportJson fieldsOf(const event::SegmentsDeleted& deletion) const {
        return {{"type", "segments-deleted"},
                {"partition", names_.partition(deletion.partition)},
                {"segments", deletion.segments},
                {"log_start", deletion.logStart},
                {"reason", deletion.isBySize ? "size" : "time"}};
    }

    ReportJson fieldsOf(const event::Compacted& pass) const {
        return {{"type", "compacted"},
                {"partition", names_.partition(pass.partition)},
                {"removed", pass.removed}};
    }

    const Names& names_;
    const ClusterConfig& cluster_;
};

} // namespace

std::vector<ReportJson> entriesOf(const Event& event, const Names& names, const ClusterConfig& cluster) {
    std::vector<ReportJson> entries =
        std::visit([&](const auto& body) { return EventFields(names, cluster).entriesOf(body); }, event.body);
    for (ReportJson& entry : entries) {
        ReportJson timed{{"t", (event.at - kStart).count()}};
        timed.update(entry);
        entry = std::move(timed);
    }
    return entries;
}

} // namespace lab
