#include "broker/kafka/coordinator/group/classic/classic_members.h"

#include <algorithm>
#include <utility>

namespace lab {

const Subscription* ClassicMember::subscriptionFor(const std::string& protocol) const {
    const auto found = std::ranges::find(protocols, protocol, &GroupProtocol::name);
    return found == protocols.end() ? nullptr : &found->subscription;
}

GroupMetadataValue::Member ClassicMember::storedForm(const Subscription& subscription,
                                                     const Names& names) const {
    return {
        .id = id,
        .instanceId = instanceId,
        .clientId = clientId,
        .clientHost = hostOf(node, names),
        .rebalanceTimeout = rebalanceTimeout,
        .sessionTimeout = sessionTimeout,
        .subscription = encodeSubscription(subscription, names),
        .assignment = verbatimAssignment.value_or(encodeAssignment(assignment, names)),
    };
}

ClassicMember& ClassicMembers::add(ClassicMember member) {
    countOffers(member, 1);
    return GroupMembers::add(std::move(member));
}

ClassicMember ClassicMembers::remove(const MemberId& id) {
    ClassicMember member = GroupMembers::remove(id);
    countOffers(member, -1);
    releaseJoin(member);
    return member;
}

void ClassicMembers::update(ClassicMember& member, const JoinGroupRequest& request) {
    countOffers(member, -1);
    member.protocols = request.protocols;
    countOffers(member, 1);
    member.sessionTimeout = request.sessionTimeout;
    member.rebalanceTimeout = request.rebalanceTimeout;
}

void ClassicMembers::holdJoin(ClassicMember& member, const ReplyTo& replyTo) {
    if (!member.heldJoin) {
        ++joined_;
    }
    member.heldJoin = replyTo;
}

std::optional<ReplyTo> ClassicMembers::releaseJoin(ClassicMember& member) {
    if (member.heldJoin) {
        --joined_;
    }
    return std::exchange(member.heldJoin, std::nullopt);
}

bool ClassicMembers::shareOneOf(const std::vector<GroupProtocol>& protocols) const {
    return empty() || std::ranges::any_of(protocols, [this](const GroupProtocol& protocol) {
               return isOfferedByAll(protocol);
           });
}

std::string ClassicMembers::vote(const ClassicMember& leader) const {
    std::map<std::string, std::size_t> votes;
    for (const auto& [id, member] : *this) {
        const auto favourite = std::ranges::find_if(
            member.protocols, [this](const GroupProtocol& protocol) { return isOfferedByAll(protocol); });
        ++votes[favourite->name];
    }
    const auto votesFor = [&](const GroupProtocol& protocol) {
        return votes[protocol.name];
    };
    return std::ranges::max_element(leader.protocols, {}, votesFor)->name;
}

Duration ClassicMembers::longestRebalanceTimeout() const {
    Duration longest{};
    for (const auto& [id, member] : *this) {
        longest = std::max(longest, member.rebalanceTimeout);
    }
    return longest;
}

bool ClassicMembers::isOfferedByAll(const GroupProtocol& protocol) const {
    const auto offers = offers_.find(protocol.name);
    return offers != offers_.end() && offers->second == static_cast<std::ptrdiff_t>(size());
}

void ClassicMembers::countOffers(const ClassicMember& member, std::ptrdiff_t change) {
    for (const GroupProtocol& protocol : member.protocols) {
        offers_[protocol.name] += change;
    }
}

} // namespace lab
