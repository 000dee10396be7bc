#include "models/evidence/watch/watch_report.h"

#include "models/evidence/watch/cluster_observation.h"
#include "models/report/json_events.h"
#include "models/text/words.h"

namespace lab {

namespace {

template <typename Value>
ReportJson valueOrNull(const std::optional<Value>& value) {
    return value ? ReportJson(*value) : ReportJson();
}

/// Each member's partitions, or null for a member whose partitions the coordinator does not report.
ReportJson assignmentOf(const Snapshot& snapshot, const GroupId& id) {
    const auto group = std::ranges::find(snapshot.groups, id, &GroupView::id);
    if (group == snapshot.groups.end()) {
        return {};
    }
    ReportJson assignment = ReportJson::object();
    for (ConsumerIndex index = 0; index < group->consumers.size(); ++index) {
        if (const ConsumerView& consumer = group->consumers[index]; consumer.isMember) {
            addNew(assignment, consumer.spec.name,
                   consumer.activity == Activity::Joining
                       ? ReportJson()
                       : toJson(group->partitionsOf(index), *snapshot.names));
        }
    }
    return assignment;
}

ReportJson finalOf(const Snapshot& snapshot) {
    const ClusterObservation& seen = *snapshot.realCluster->observation;
    ReportJson groups = ReportJson::object();
    for (const auto& [id, group] : seen.state.groups) {
        ReportJson committed = ReportJson::object();
        for (const auto& [partition, offset] : group.committed) {
            addNew(committed, nameOf(partition), offset);
        }
        addNew(groups, id.value,
               {{"state", valueOrNull(group.state)},
                {"protocol", valueOrNull(group.protocol)},
                {"coordinator", valueOrNull(group.coordinator)},
                {"assignment", assignmentOf(snapshot, id)},
                {"committed", std::move(committed)}});
    }
    ReportJson partitions = ReportJson::object();
    for (const auto& [name, partition] : seen.state.partitions) {
        ReportJson json{{"leader", toJson(partition.replicas->leader)},
                        {"replicas", toJson(partition.replicas->replicas)},
                        {"isr", toJson(partition.replicas->isr)}};
        if (partition.logEnd) {
            json["log_start"] = seen.logStarts.at(name);
            json["high_watermark"] = *partition.logEnd;
        }
        addNew(partitions, nameOf(name), std::move(json));
    }
    return {{"brokers", toJson(seen.liveBrokers)},
            {"groups", std::move(groups)},
            {"partitions", std::move(partitions)}};
}

} // namespace

void WatchReport::writeJson(std::ostream& out, const Snapshot& snapshot) {
    ReportJson events = ReportJson::array();
    for (const Event& event : snapshot.events) {
        for (ReportJson& entry : entriesOf(event, *snapshot.names, *snapshot.cluster.config)) {
            for (const char* unseen : {"generation", "epoch", "unclean"}) {
                entry.erase(unseen);
            }
            if (event.as<event::Committed>() != nullptr) {
                entry["member"] = nullptr;
            }
            events.push_back(std::move(entry));
        }
    }
    ReportJson notes = ReportJson::array();
    for (const QString& remark : remarks(snapshot)) {
        notes.push_back(remark.toStdString());
    }
    const ReportJson report{{"version", 1},
                            {"seen_at", (snapshot.realCluster->at - kStart).count()},
                            {"stale", snapshot.isStale()},
                            {"notes", std::move(notes)},
                            {"events", std::move(events)},
                            {"final", finalOf(snapshot)}};
    out << report.dump() << '\n';
}

Import WatchReport::toScenario(const Snapshot& snapshot) {
    const ClusterObservation& seen = *snapshot.realCluster->observation;
    Paste paste = seen.state;
    paste.title = filled(tr("%1, as watched"), snapshot.scenario->title).toStdString();
    QStringList leftOut;
    std::erase_if(paste.groups, [&](const auto& entry) {
        const bool isUnknown = seen.opaqueGroups.contains(entry.first) || entry.second.topics.empty();
        if (isUnknown) {
            leftOut << toText(entry.first);
        }
        return isUnknown;
    });
    if (!leftOut.isEmpty()) {
        paste.assumptions << filled(tr("Left out, as their members or topics cannot be seen: %1."),
                                    Words::list(leftOut));
    }
    return Import(std::move(paste));
}

QStringList WatchReport::remarks(const Snapshot& snapshot) {
    const RealClusterStatus& realCluster = *snapshot.realCluster;
    if (realCluster.trouble.isEmpty()) {
        return realCluster.observation->remarks;
    }
    return {filled(tr("Stale: this is how it stood at %1. %2"), realCluster.at, realCluster.trouble)};
}

} // namespace lab
