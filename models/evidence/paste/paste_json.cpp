#include "models/evidence/paste/paste_json.h"

#include "models/io/json_values.h"

namespace lab {

namespace {

ReportJson jsonOf(const PastedGroup& group) {
    ReportJson json = ReportJson::object();
    const auto addIfAny = [&json](const char* key, const auto& value) {
        if (value) {
            json[key] = *value;
        }
    };
    if (group.type) {
        json["type"] = infoOf(*group.type).name;
    }
    addIfAny("epoch", group.epoch);
    addIfAny("state", group.state);
    addIfAny("protocol", group.state == "Empty" ? "" : group.protocol);
    addIfAny("coordinator", group.coordinator);
    json["assignment"] = ReportJson::object();
    json["committed"] = ReportJson::object();
    const bool isShare = group.type == GroupType::Share;
    if (isShare) {
        json["start_offsets"] = ReportJson::object();
    }
    for (const PastedMember& member : group.members) {
        ReportJson partitions = member.partitions ? ReportJson::array() : ReportJson();
        const std::vector<PartitionName> owned = member.partitions.value_or(std::vector<PartitionName>());
        for (const PartitionName& partition : std::set(owned.begin(), owned.end())) {
            partitions.push_back(nameOf(partition));
        }
        addNew(json["assignment"], member.id, std::move(partitions));
    }
    for (const auto& [partition, offset] : group.committed) {
        addNew(json[isShare ? "start_offsets" : "committed"], nameOf(partition), offset);
    }
    return json;
}

ReportJson jsonOf(const PastedPartition& partition) {
    ReportJson json = ReportJson::object();
    if (const std::optional<PastedReplicas>& state = partition.replicas) {
        json = {{"leader", toJson(state->leader)}, {"replicas", toJson(state->replicas)}};
        if (!state->isIsrAssumed) {
            json["isr"] = toJson(state->isr);
        }
        if (state->elr) {
            json["elr"] = toJson(*state->elr);
        }
    }
    if (partition.logEnd) {
        json["high_watermark"] = *partition.logEnd;
    }
    return json;
}

} // namespace

std::string toJsonReport(const Paste& paste) {
    ReportJson groups = ReportJson::object();
    for (const auto& [id, group] : paste.groups) {
        addNew(groups, id.value, jsonOf(group));
    }
    ReportJson partitions = ReportJson::object();
    for (const auto& [name, partition] : paste.partitions) {
        addNew(partitions, nameOf(name), jsonOf(partition));
    }
    const ReportJson report{
        {"version", 1}, {"final", {{"groups", std::move(groups)}, {"partitions", std::move(partitions)}}}};
    return report.dump() + '\n';
}

} // namespace lab
