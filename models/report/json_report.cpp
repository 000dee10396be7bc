#include "models/report/json_report.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace lab {

namespace {

using Json = nlohmann::ordered_json;

constexpr int kReportVersion = 1;

/// Json's own insertion searches the object first, which is too slow for 100,000 partitions.
void addNew(Json& object, std::string key, Json value) {
    object.get_ref<Json::object_t&>().emplace_back(std::move(key), std::move(value));
}

Json toJson(std::optional<BrokerId> broker) {
    return broker ? Json(broker->value) : Json();
}

Json toJson(const std::vector<BrokerId>& brokers) {
    Json list = Json::array();
    for (const BrokerId broker : brokers) {
        list.push_back(broker.value);
    }
    return list;
}

class Report {
public:
    explicit Report(const World& world) : world_(world), names_(world.names()) {}

    Json eventOf(const Event& event) const {
        Json json{{"t", (event.at - kStart).count()}};
        json.update(std::visit([this](const auto& body) { return this->fieldsOf(body); }, event.body));
        return json;
    }

    Json finalOf(const Setup& setup) const {
        Json groups = Json::object();
        for (const GroupSpec& group : setup.groups) {
            addNew(groups, group.id.value, groupOf(group.id));
        }
        Json partitions = Json::object();
        for (std::size_t topic = 0; topic < names_.topics.size(); ++topic) {
            for (const TopicPartition partition : world_.metadata().partitionsOf({idAt<TopicId>(topic)})) {
                addNew(partitions, names_.partition(partition), partitionOf(partition));
            }
        }
        Json producers = Json::object();
        for (const ProducerSpec& producer : setup.producers) {
            const ProductionTotals totals = world_.ledger().totalsOf(names_.nodes.at(producer.name));
            addNew(producers, producer.name,
                   {{"acked", totals.acked}, {"failed", totals.failed}, {"lost", totals.lost}});
        }
        return {{"groups", std::move(groups)},
                {"partitions", std::move(partitions)},
                {"producers", std::move(producers)}};
    }

private:
    Json nameOrNull(std::optional<NodeId> node) const { return node ? Json(names_.nodes[*node]) : Json(); }

    Json listOf(Partitions partitions) const {
        names_.sort(partitions);
        Json list = Json::array();
        for (const TopicPartition partition : partitions) {
            list.push_back(names_.partition(partition));
        }
        return list;
    }

    Json fieldsOf(const event::ActionTaken& taken) const {
        return {
            {"type", "action"}, {"do", nameOf(verbOf(taken.action))}, {"target", nameOrNull(taken.target)}};
    }

    Json fieldsOf(const event::ActionRejected& rejected) const {
        return {{"type", "rejected"},
                {"do", nameOf(verbOf(rejected.action))},
                {"target", nameOrNull(rejected.target)},
                {"error", std::visit([](auto reason) { return nameOf(reason); }, rejected.reason)}};
    }

    Json fieldsOf(const event::ProcessChanged& change) const {
        return {{"type", "client-state"},
                {"client", names_.nodes[change.client]},
                {"state", nameOf(change.state)}};
    }

    static Json fieldsOf(const event::GroupStateChanged& change) {
        return {{"type", "group-state"},
                {"group", change.group.value},
                {"state", nameOf(change.state)},
                {"generation", change.generation.value}};
    }

    Json fieldsOf(const event::MemberJoined& joined) const {
        return {{"type", "member-joined"},
                {"group", joined.group.value},
                {"member", names_.nodes[joined.member]}};
    }

    Json fieldsOf(const event::MemberRemoved& removal) const {
        return {{"type", "member-removed"},
                {"group", removal.group.value},
                {"member", names_.nodes[removal.member]},
                {"reason", nameOf(removal.reason)}};
    }

    Json fieldsOf(const event::CallbackRan& ran) const {
        return {{"type", nameOf(ran.callback)},
                {"group", ran.group.value},
                {"member", names_.nodes[ran.member]},
                {"partitions", listOf(ran.partitions)}};
    }

    Json fieldsOf(const event::Committed& commit) const {
        Json offsets = Json::object();
        for (const auto& [partition, offset] : commit.offsets) {
            addNew(offsets, names_.partition(partition), offset);
        }
        return {{"type", "commit"},
                {"group", commit.group.value},
                {"member", nameOrNull(commit.member)},
                {"offsets", std::move(offsets)}};
    }

    Json fieldsOf(const event::OffsetsExpired& expiry) const {
        return {{"type", "offsets-expired"},
                {"group", expiry.group.value},
                {"partitions", listOf(expiry.partitions)}};
    }

    Json fieldsOf(const event::ClientError& error) const {
        return {
            {"type", "client-error"}, {"client", names_.nodes[error.client]}, {"error", nameOf(error.error)}};
    }

    Json assignmentOf(const ClassicGroup& group) const {
        // A consumer that was killed and restarted is two members until the old session ends.
        std::map<NodeId, Partitions> shares;
        for (const auto& [id, member] : group.members()) {
            Partitions& share = shares[member.node];
            share.insert(share.end(), member.assignment.begin(), member.assignment.end());
        }
        Json assignment = Json::object();
        for (auto& [node, share] : shares) {
            addNew(assignment, names_.nodes[node], listOf(std::move(share)));
        }
        return assignment;
    }

    Json groupOf(const GroupId& id) const {
        const CoordinatedGroup* known = world_.group(id);
        const CoordinatedGroup unknown{.membership = ClassicGroup(id), .offsets = GroupOffsets(id)};
        const CoordinatedGroup& group = known != nullptr ? *known : unknown;
        Json committed = Json::object();
        for (const auto& [partition, commit] : group.offsets.commits()) {
            addNew(committed, names_.partition(partition), commit.offset);
        }
        const ConsumptionTotals totals = world_.ledger().totalsOf(id);
        return {
            // Kafka calls any group that it does not know dead.
            {"state", nameOf(known != nullptr ? group.membership.state() : GroupState::Dead)},
            {"generation", group.membership.generation().value},
            {"protocol", group.membership.protocol()},
            {"offsets_partition", world_.metadata().offsetsPartitionOf(id).partition},
            {"coordinator", toJson(world_.coordinatorOf(id))},
            {"assignment", assignmentOf(group.membership)},
            {"committed", std::move(committed)},
            {"processed", totals.processed},
            {"duplicates", totals.duplicates},
            {"skipped", totals.skipped},
        };
    }

    Json partitionOf(TopicPartition partition) const {
        const PartitionMetadata& metadata = *world_.metadata().find(partition);
        Json json{
            {"leader", toJson(metadata.leader)},
            {"epoch", metadata.leaderEpoch.value},
            {"replicas", toJson(metadata.replicas)},
            {"isr", toJson(metadata.isr)},
        };
        if (const Replica* replica = world_.leaderReplica(partition)) {
            const PartitionLog& log = replica->log();
            json["log_start"] = log.startOffset();
            json["high_watermark"] = replica->highWatermark();
            json["records"] = log.endOffset() - log.startOffset();
            // A log is one segment, as none ever rolls.
            json["segments"] = Json::array({log.startOffset()});
        }
        return json;
    }

    const World& world_;
    const Names& names_;
};

} // namespace

void writeJsonReport(std::ostream& out, const Scenario& scenario, const World& world) {
    // Events are written one by one, as a long run has too many to hold as JSON values.
    const Report report(world);
    out << "{\"version\":" << kReportVersion << ",\"events\":[";
    const char* separator = "\n";
    for (const Event& event : world.events()) {
        out << std::exchange(separator, ",\n") << report.eventOf(event).dump();
    }
    out << "\n],\"final\":" << report.finalOf(scenario.setup).dump() << "}\n";
}

} // namespace lab
