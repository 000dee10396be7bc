#include "broker/kafka/coordinator/group/common/group_members.h"

#include <algorithm>
#include <utility>

namespace lab {

const Subscription* GroupMember::subscriptionFor(const std::string& protocol) const {
    const auto found = std::ranges::find(protocols, protocol, &GroupProtocol::name);
    return found == protocols.end() ? nullptr : &found->subscription;
}

GroupMember* GroupMembers::find(const MemberId& id) {
    const auto found = members_.find(id);
    return found == members_.end() ? nullptr : &found->second;
}

const GroupMember* GroupMembers::find(const MemberId& id) const {
    const auto found = members_.find(id);
    return found == members_.end() ? nullptr : &found->second;
}

GroupMember* GroupMembers::findStatic(const std::optional<std::string>& instanceId) {
    const auto found = instanceId ? staticMembers_.find(*instanceId) : staticMembers_.end();
    return found == staticMembers_.end() ? nullptr : find(found->second);
}

GroupMember& GroupMembers::add(GroupMember member) {
    if (member.instanceId) {
        staticMembers_[*member.instanceId] = member.id;
    }
    countOffers(member, 1);
    const MemberId id = member.id;
    return members_.emplace(id, std::move(member)).first->second;
}

GroupMember GroupMembers::remove(const MemberId& id) {
    GroupMember member = std::move(members_.extract(id).mapped());
    if (member.instanceId) {
        staticMembers_.erase(*member.instanceId);
    }
    countOffers(member, -1);
    releaseJoin(member);
    return member;
}

void GroupMembers::update(GroupMember& member, const JoinGroupRequest& request) {
    setProtocols(member, request.protocols);
    member.sessionTimeout = request.sessionTimeout;
    member.rebalanceTimeout = request.rebalanceTimeout;
}

void GroupMembers::setProtocols(GroupMember& member, std::vector<GroupProtocol> protocols) {
    countOffers(member, -1);
    member.protocols = std::move(protocols);
    countOffers(member, 1);
}

void GroupMembers::holdJoin(GroupMember& member, const ReplyTo& replyTo) {
    if (!member.heldJoin) {
        ++joined_;
    }
    member.heldJoin = replyTo;
}

std::optional<ReplyTo> GroupMembers::releaseJoin(GroupMember& member) {
    if (member.heldJoin) {
        --joined_;
    }
    return std::exchange(member.heldJoin, std::nullopt);
}

bool GroupMembers::shareOneOf(const std::vector<GroupProtocol>& protocols) const {
    return empty() || std::ranges::any_of(protocols, [this](const GroupProtocol& protocol) {
               return isOfferedByAll(protocol);
           });
}

std::string GroupMembers::vote(const GroupMember& chair) const {
    std::map<std::string, std::size_t> votes;
    for (const auto& [id, member] : members_) {
        const auto favourite = std::ranges::find_if(
            member.protocols, [this](const GroupProtocol& protocol) { return isOfferedByAll(protocol); });
        ++votes[favourite->name];
    }
    const auto votesFor = [&](const GroupProtocol& protocol) {
        return votes[protocol.name];
    };
    return std::ranges::max_element(chair.protocols, {}, votesFor)->name;
}

std::string GroupMembers::mostOffered() const {
    std::string favourite;
    std::ptrdiff_t most = 0;
    for (const auto& [name, offers] : offers_) {
        if (!name.empty() && offers > most) {
            favourite = name;
            most = offers;
        }
    }
    return favourite;
}

Duration GroupMembers::longestRebalanceTimeout() const {
    Duration longest{};
    for (const auto& [id, member] : members_) {
        longest = std::max(longest, member.rebalanceTimeout);
    }
    return longest;
}

bool GroupMembers::isOfferedByAll(const GroupProtocol& protocol) const {
    const auto offers = offers_.find(protocol.name);
    return offers != offers_.end() && offers->second == std::ssize(members_);
}

void GroupMembers::countOffers(const GroupMember& member, std::ptrdiff_t change) {
    for (const GroupProtocol& protocol : member.protocols) {
        offers_[protocol.name] += change;
    }
}

} // namespace lab
