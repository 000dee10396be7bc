#pragma once

#include "broker/kafka/coordinator/group/common/group_member.h"

#include <map>
#include <set>
#include <vector>

namespace lab {

/// The members of one group, by member id and by instance id.
template <std::derived_from<GroupMember> Member>
class GroupMembers {
public:
    Member* find(const MemberId& id) {
        const auto found = members_.find(id);
        return found == members_.end() ? nullptr : &found->second;
    }

    const Member* find(const MemberId& id) const {
        const auto found = members_.find(id);
        return found == members_.end() ? nullptr : &found->second;
    }

    Member* findStatic(const std::optional<std::string>& instanceId) {
        const auto found = instanceId ? staticMembers_.find(*instanceId) : staticMembers_.end();
        return found == staticMembers_.end() ? nullptr : find(found->second);
    }

    /// The ids of the matching members. They are copies, so the caller may remove members while it goes
    /// through them.
    std::vector<MemberId> idsWhere(auto matches) const {
        std::vector<MemberId> ids;
        for (const auto& [id, member] : members_) {
            if (matches(member)) {
                ids.push_back(id);
            }
        }
        return ids;
    }

    std::set<TopicId> subscribedTopics() const {
        std::set<TopicId> topics;
        for (const auto& [id, member] : members_) {
            topics.insert(member.topics.begin(), member.topics.end());
        }
        return topics;
    }

    /// Returns ErrorCode::None if the identity is that of a current member. An instance id belongs to the
    /// member that claimed it last, and an earlier holder is fenced.
    ErrorCode check(const MemberIdentity& identity) {
        const Member* holder = findStatic(identity.instanceId);
        if (holder != nullptr && holder->id != identity.member) {
            return ErrorCode::FencedInstanceId;
        }
        return find(identity.member) != nullptr ? ErrorCode::None : ErrorCode::UnknownMemberId;
    }

    /// Fills in the member id of a static member, which an administrator names by its instance id alone.
    MemberIdentity completed(MemberIdentity identity) {
        if (const Member* holder = findStatic(identity.instanceId);
            holder != nullptr && identity.member.value.empty()) {
            identity.member = holder->id;
        }
        return identity;
    }

    Member& add(Member member) {
        if (member.instanceId) {
            staticMembers_[*member.instanceId] = member.id;
        }
        const MemberId id = member.id;
        return members_.emplace(id, std::move(member)).first->second;
    }

    Member remove(const MemberId& id) {
        Member member = std::move(members_.extract(id).mapped());
        if (member.instanceId) {
            staticMembers_.erase(*member.instanceId);
        }
        return member;
    }

    std::size_t size() const { return members_.size(); }
    bool empty() const { return members_.empty(); }
    auto begin() { return members_.begin(); }
    auto end() { return members_.end(); }
    auto begin() const { return members_.begin(); }
    auto end() const { return members_.end(); }

private:
    std::map<MemberId, Member> members_;
    std::map<std::string, MemberId> staticMembers_;
};

} // namespace lab
