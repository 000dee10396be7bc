#include "models/evidence/paste/group_tables.h"
#include "models/io/errors.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

namespace lab {

namespace {

bool ownsAnything(const PastedMember& member) {
    return member.partitions && !member.partitions->empty();
}

bool hasKip848Id(const PastedMember& member) {
    return isKip848Id(toText(member.id)) && !member.id.starts_with(member.clientId + "-");
}

bool hasClassicId(const PastedMember& member) {
    return prefixOfClassicId(toText(member.id)).has_value();
}

} // namespace

void GroupTables::mergeInto(Paste& paste, const GroupId& id, const std::optional<std::string>& topic) const {
    PastedGroup& group = paste.groups[id];
    group.line = state_ ? state_->line : 0;
    for (const auto& [partition, offsets] : offsets_ ? offsets_->commitsAndEnds : View().commitsAndEnds) {
        if (offsets.first) {
            group.committed[partition] = *offsets.first;
            group.linesOfOffsets[partition] = offsets_->lines.at(partition);
        }
        // Logs only grow, so of two groups' figures the higher is the later.
        std::optional<Offset>& end = paste.partitions[partition].logEnd;
        end = std::max(end, offsets.second);
        group.topics.insert(partition.topic);
    }

    bool hasSeveralMoments = hasRepeats_;
    const std::vector<const View*> views = viewsOfLastMoment(hasSeveralMoments);
    const bool isEmptyByNow =
        state_ && state_->name == "Empty" && (views.empty() || state_->line > views.front()->line);
    const std::optional<std::string> onlyTopic = group.topics.size() == 1 ? *group.topics.begin() : topic;
    group.members = membersOf(isEmptyByNow ? std::vector<const View*>() : views, onlyTopic);
    hasSeveralMoments = !applyState(group, views.empty() ? 0 : views.front()->line) || hasSeveralMoments ||
                        (isEmptyByNow && !views.empty() && !views.front()->members.empty());
    applyType(group, views);
    group.areOwnersUnknown = offsets_ && views.empty() && group.state != "Empty";
    paste.assumptions << assumptionsAbout(id, group, hasSeveralMoments);

    for (const PastedMember& member : group.members) {
        for (const PartitionName& partition : member.partitions.value_or(std::vector<PartitionName>())) {
            paste.partitions.try_emplace(partition);
            group.topics.insert(partition.topic);
        }
    }
    if (group.topics.empty() && topic) {
        group.topics = {*topic};
    }
}

QStringList GroupTables::assumptionsAbout(const GroupId& id, const PastedGroup& group,
                                          bool hasSeveralMoments) const {
    QStringList assumptions;
    if (group.isRebalancing() && state_ && state_->isGuessed) {
        assumptions << filled(
            tr("The text says only that group %1 is rebalancing, so its state is taken to be %2."), id,
            *group.state);
    }
    if (hasSeveralMoments) {
        assumptions << filled(tr("The text shows group %1 at several moments, and the last one is taken."),
                              id);
    }
    if (isShare_ && !group.committed.empty()) {
        assumptions << filled(
            tr("The logs that share group %1 reads are taken to end at START-OFFSET + LAG. They may be "
               "longer, as the start offset that Kafka prints trails the leader's."),
            id);
    }
    if (oddLag_) {
        assumptions << filled(
            tr("In line %1, LAG is not LOG-END-OFFSET less CURRENT-OFFSET. The offsets are taken."),
            *oddLag_);
    }
    if (group.areOwnersUnknown && !group.hasMembers()) {
        assumptions << filled(tr("The table of group %1 has no columns for owners, so they are unknown, and "
                                 "the group starts without members."),
                              id);
    }
    if (memberIds_.hasGuessed()) {
        assumptions << filled(tr("Member ids of group %1 are shortened or hidden, so hosts and client ids "
                                 "are taken to show who is who."),
                              id);
    }
    return assumptions;
}

/// Whether two tables show the same members and owners. It allows for the table of offsets lacking idle
/// members, and for a table of members only counting their partitions.
bool GroupTables::agree(const View& one, const View& other) {
    const auto isMatchedIn = [](const View& view) {
        return [&view](const auto& entry) {
            const auto found = view.members.find(entry.first);
            if (found == view.members.end()) {
                return entry.second.count == 0 && !view.commitsAndEnds.empty();
            }
            const auto& mine = entry.second.pasted.partitions;
            const auto& theirs = found->second.pasted.partitions;
            return entry.second.count == found->second.count &&
                   (!mine || !theirs ||
                    std::set(mine->begin(), mine->end()) == std::set(theirs->begin(), theirs->end()));
        };
    };
    return std::ranges::all_of(one.members, isMatchedIn(other)) &&
           std::ranges::all_of(other.members, isMatchedIn(one));
}

/// The last table that lists members, followed by the earlier ones that agree with it.
std::vector<const GroupTables::View*> GroupTables::viewsOfLastMoment(bool& hasSeveralMoments) const {
    std::vector<const View*> views;
    for (const std::optional<View>* view : {&offsets_, &verboseMembers_, &members_}) {
        if (*view && (view != &offsets_ || offsets_->hasOwners)) {
            views.push_back(&**view);
        }
    }
    std::ranges::sort(views, std::greater(), &View::line);
    const View* last = views.empty() ? nullptr : views.front();
    if (std::erase_if(views, [last](const View* view) { return !agree(*view, *last); }) > 0) {
        hasSeveralMoments = true;
    }
    return views;
}

std::vector<PastedMember> GroupTables::membersOf(const std::vector<const View*>& views,
                                                 const std::optional<std::string>& topic) const {
    std::map<std::string, Member> merged;
    for (const View* view : views) {
        for (const auto& [id, member] : view->members) {
            Member& known = merged.try_emplace(id, member).first->second;
            known.pasted.instanceId =
                known.pasted.instanceId ? known.pasted.instanceId : member.pasted.instanceId;
            known.pasted.partitions =
                known.pasted.partitions ? known.pasted.partitions : member.pasted.partitions;
            known.pasted.isClassic = known.pasted.isClassic || member.pasted.isClassic;
            if (known.unnamed.empty() && !member.unnamed.empty()) {
                known.unnamed = member.unnamed;
                known.line = member.line;
            }
        }
    }

    std::vector<PastedMember> members;
    std::set<PartitionName> owned;
    for (auto& [id, member] : merged) {
        if (!member.pasted.partitions && !member.unnamed.empty()) {
            member.pasted.partitions = nameTopic(member, topic);
        }
        for (const PartitionName& partition :
             member.pasted.partitions.value_or(std::vector<PartitionName>())) {
            if (!owned.insert(partition).second && !isShare_) {
                throw InputError({member.line, filled(tr("%1 has two owners"), nameOf(partition))});
            }
        }
        member.pasted.partitionCount = member.count;
        member.pasted.line = std::max(member.pasted.line, member.line);
        members.push_back(std::move(member.pasted));
    }
    return members;
}

std::vector<PartitionName> GroupTables::nameTopic(const Member& member,
                                                  const std::optional<std::string>& topic) {
    if (member.unnamed.size() > 1) {
        throw InputError(
            {member.line, tr("these partitions are of several topics, which Kafka 3.8 and 3.9 do not name "
                             "here; add the output of --describe without --members")});
    }
    if (!topic) {
        throw InputError(
            {member.line, tr("Kafka 3.8 and 3.9 do not name the topic of these partitions; give the topic "
                             "(--topic), or add the output of --describe without --members")});
    }
    std::vector<PartitionName> partitions;
    for (const std::int32_t number : member.unnamed.front()) {
        partitions.push_back({*topic, number});
    }
    return partitions;
}

bool GroupTables::applyState(PastedGroup& group, int membersLine) const {
    group.protocol = protocol_;
    group.coordinator = coordinator_;
    if (!state_) {
        return true;
    }
    const bool hasOwners = std::ranges::any_of(group.members, ownsAnything);
    const bool isClassicRebalance = state_->name.ends_with("Rebalance");
    // The coordinator reports no owners during a classic rebalance, so a later table with owners shows that
    // the rebalance is over.
    const bool isOutdated = (state_->name == "Empty" && !group.members.empty()) ||
                            (isClassicRebalance && hasOwners && state_->line < membersLine);
    if (isOutdated) {
        return false;
    }
    group.state = state_->name;
    group.unlistedMembers = state_->members.value_or(std::ssize(group.members)) - std::ssize(group.members);
    const bool fits = group.unlistedMembers >= 0;
    group.unlistedMembers = std::max<std::int64_t>(group.unlistedMembers, 0);
    if (std::ssize(group.members) + group.unlistedMembers > limits::kConsumers) {
        throw InputError({state_->line,
                          filled(tr("the group has more than the limit of %1 members"), limits::kConsumers)});
    }
    return fits;
}

void GroupTables::applyType(PastedGroup& group, const std::vector<const View*>& views) const {
    const bool isStateNamed = group.state && !state_->isGuessed;
    bool isReconciling = group.state && state_->isGuessed;
    group.epoch = state_ ? state_->epoch : std::nullopt;
    for (const View* view : views) {
        group.epoch = std::max(group.epoch, view->epoch);
        isReconciling =
            isReconciling || (view->isReconciling && (!isStateNamed || state_->line < view->line));
    }
    if (isShare_) {
        group.type = GroupType::Share;
        return;
    }
    if (group.epoch || protocol_ == "uniform" || group.state == "Assigning" || group.state == "Reconciling" ||
        std::ranges::any_of(group.members, hasKip848Id)) {
        group.type = GroupType::Consumer;
        group.state = isReconciling ? "Reconciling" : group.state;
        return;
    }
    // Classic and KIP-848 groups both have a strategy called range, so that name proves nothing.
    if (std::ranges::any_of(group.members, hasClassicId) ||
        (isStateNamed && group.state->ends_with("Rebalance")) || (protocol_ && protocol_ != "range")) {
        group.type = GroupType::Classic;
    }
}

} // namespace lab
