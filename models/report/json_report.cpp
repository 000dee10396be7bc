#include "models/report/json_report.h"

#include "broker/core/contains.h"
#include "models/report/json_events.h"

#include <ranges>
#include <utility>

namespace lab {

namespace {

constexpr int kReportVersion = 1;

class Report {
public:
    explicit Report(const World& world) : world_(world), names_(world.names()) {}

    ReportJson finalOf(const Setup& setup) const {
        ReportJson groups = ReportJson::object();
        for (const GroupSpec& group : setup.groups) {
            addNew(groups, group.id.value, groupOf(group.id, group.isShare));
        }
        std::set<GroupId> unlisted = world_.realClients().groups();
        std::vector<ProducerSpec> producerSpecs = setup.producers;
        for (const auto& [node, client] : world_.consoleClients()) {
            if (const GroupId* group = world_.groupOfConsumer(node)) {
                unlisted.insert(*group);
            } else {
                producerSpecs.push_back(std::get<ProducerSpec>(client.spec()));
            }
        }
        for (const GroupId& group : unlisted) {
            if (!contains(setup.groups | std::views::transform(&GroupSpec::id), group)) {
                addNew(groups, group.value, groupOf(group, false));
            }
        }
        ReportJson partitions = ReportJson::object();
        for (std::size_t topic = 0; topic < names_.topics.size(); ++topic) {
            for (const TopicPartition partition : world_.metadata().partitionsOf({idAt<TopicId>(topic)})) {
                addNew(partitions, names_.partition(partition), partitionOf(partition));
            }
        }
        ReportJson producers = ReportJson::object();
        for (const ProducerSpec& producer : producerSpecs) {
            const ProductionTotals totals = world_.ledger().totalsOf(names_.nodes.at(producer.name));
            addNew(producers, producer.name,
                   {{"acked", totals.acked},
                    {"failed", totals.failed},
                    {"lost", totals.lost},
                    {"requests", totals.requests}});
        }
        return {{"groups", std::move(groups)},
                {"partitions", std::move(partitions)},
                {"producers", std::move(producers)}};
    }

private:
    ReportJson sharesOf(const Group& group, Partitions MemberStatus::* partitions) const {
        // A consumer that was killed and restarted is two members until the old session ends.
        std::map<NodeId, Partitions> shares;
        for (const MemberStatus& member : group.members()) {
            Partitions& share = shares[member.node];
            share.insert(share.end(), (member.*partitions).begin(), (member.*partitions).end());
        }
        ReportJson assignment = ReportJson::object();
        for (auto& [node, share] : shares) {
            addNew(assignment, names_.nodes[node], toJson(std::move(share), names_));
        }
        return assignment;
    }

    /// As kafka-consumer-groups has it: only for partitions with a commit and a leader.
    ReportJson lagOf(const CoordinatedGroup& group) const {
        ReportJson lag = ReportJson::object();
        for (const auto& [partition, commit] : group.offsets.commits()) {
            if (const Replica* leader = world_.leaderReplica(partition)) {
                addNew(lag, names_.partition(partition), leader->highWatermark() - commit.offset);
            }
        }
        return lag;
    }

    void addShareFields(ReportJson& json, const GroupId& id) const {
        const ConsumptionTotals totals = world_.ledger().totalsOf(id);
        json["type"] = infoOf(GroupType::Share).name;
        json["start_offsets"] = ReportJson::object();
        for (const TopicPartition partition : world_.metadata().partitions()) {
            if (const std::optional<SharePartition> shared = world_.sharePartition(id, partition)) {
                addNew(json["start_offsets"], names_.partition(partition), shared->startOffset());
                if (const Replica* leader = world_.leaderReplica(partition)) {
                    addNew(json["lag"], names_.partition(partition),
                           shared->unfinishedBelow(leader->highWatermark()));
                }
            }
        }
        json["archived"] = totals.archived;
        json["redelivered"] = totals.redelivered;
        json["processed_by"] = ReportJson::object();
        for (const auto& [member, records] : world_.ledger().processedByIn(id)) {
            addNew(json["processed_by"], names_.nodes[member], records);
        }
    }

    /// A coordinator knows nothing of a group that no member has joined yet, so `isShare` says what it will
    /// be.
    ReportJson groupOf(const GroupId& id, bool isShare) const {
        const CoordinatedGroup* known = world_.group(id);
        const CoordinatedGroup unknown{id};
        const CoordinatedGroup& group = known != nullptr ? *known : unknown;
        ReportJson committed = ReportJson::object();
        for (const auto& [partition, commit] : group.offsets.commits()) {
            addNew(committed, names_.partition(partition), commit.offset);
        }
        const ConsumptionTotals totals = world_.ledger().totalsOf(id);
        ReportJson json{
            // Kafka reports any group that it does not know as Dead.
            {"state", nameOf(known != nullptr ? group.membership().state() : GroupState::Dead)},
            {"generation", group.membership().generation().value},
            {"protocol", group.membership().protocol()},
            {"offsets_partition", world_.metadata().offsetsPartitionOf(id).partition},
            {"coordinator", toJson(world_.coordinatorOf(id))},
            {"assignment", sharesOf(group.membership(), &GroupMember::assignment)},
            {"committed", std::move(committed)},
            {"processed", totals.processed},
            {"duplicates", totals.duplicates},
            {"skipped", totals.skipped},
            {"type", infoOf(group.membership().type()).name},
            {"lag", lagOf(group)},
            {"aborted_read", totals.abortedRead},
        };
        if (const std::optional<OutputTotals> output = world_.outputOf(id)) {
            json["output"] = {{"written", output->written},
                              {"duplicates", output->duplicates},
                              {"missing", output->missing}};
        }
        if (infoOf(group.membership().type()).hasTargets) {
            json["target"] = sharesOf(group.membership(), &MemberStatus::target);
        }
        if (isShare || group.membership().type() == GroupType::Share) {
            addShareFields(json, id);
        }
        return json;
    }

    ReportJson partitionOf(TopicPartition partition) const {
        const PartitionMetadata& metadata = *world_.metadata().find(partition);
        ReportJson json{
            {"leader", toJson(metadata.leader)},     {"epoch", metadata.leaderEpoch.value},
            {"replicas", toJson(metadata.replicas)}, {"isr", toJson(metadata.isr)},
            {"elr", toJson(metadata.elr)},
        };
        if (const Replica* replica = world_.leaderReplica(partition)) {
            const PartitionLog& log = replica->log();
            json["log_start"] = log.startOffset();
            json["high_watermark"] = replica->highWatermark();
            json["last_stable_offset"] = replica->lastStableOffset();
            json["records"] = log.recordCount();
            for (std::size_t index = 0; index < log.segmentCount(); ++index) {
                json["segments"].push_back(log.segment(index).baseOffset());
            }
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
        for (const ReportJson& entry : entriesOf(event, world.names(), world.cluster())) {
            out << std::exchange(separator, ",\n") << entry.dump();
        }
    }
    out << "\n],\"final\":" << report.finalOf(scenario.setup).dump() << "}\n";
}

} // namespace lab
