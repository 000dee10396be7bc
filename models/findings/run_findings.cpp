#include "models/findings/run_findings.h"

#include "models/findings/cluster_findings.h"
#include "models/findings/lag_findings.h"
#include "models/findings/member_findings.h"

#include <map>
#include <utility>

namespace lab {

Findings findingsOf(const Snapshot& snapshot) {
    std::map<GroupId, MemberFindings> ofMembers;
    std::map<NodeId, MemberFindings*> byNode;
    for (const GroupView& group : snapshot.groups) {
        MemberFindings& own = ofMembers.try_emplace(group.id, snapshot, group).first->second;
        for (const ConsumerView& consumer : group.consumers) {
            byNode[consumer.node] = &own;
        }
    }
    for (const Event& event : snapshot.events) {
        const auto* error = event.as<event::ClientError>();
        const auto* change = event.as<event::ProcessChanged>();
        if (const GroupId* group = groupOf(event); group != nullptr && ofMembers.contains(*group)) {
            ofMembers.at(*group).add(event);
        } else if (error != nullptr || change != nullptr) {
            if (const auto own = byNode.find(error != nullptr ? error->client : change->node);
                own != byNode.end()) {
                own->second->add(event);
            }
        }
    }

    Findings findings = findingsOfCluster(snapshot);
    for (const GroupView& group : snapshot.groups) {
        for (const Findings& part : {findingsOfCoordinator(snapshot, group),
                                     ofMembers.at(group.id).findings(), findingsOfLag(snapshot, group)}) {
            for (Finding finding : part) {
                finding.group = group.id;
                finding.groupType = group.type;
                findings.push_back(std::move(finding));
            }
        }
    }
    return ranked(std::move(findings));
}

} // namespace lab
