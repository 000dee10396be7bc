#include "broker/net/bridge/bridge.h"

namespace lab::wire {

std::optional<TopicId> Bridge::nameTopic(const std::string& name) {
    const NameTable<TopicId>& known = host_.world().names().topics;
    if (!known.find(name) && isTopicName(name) && known.size() < scenarioTopics_ + limits::kTopicNames) {
        host_.feed(input::TopicNamed{name});
    }
    return host_.world().names().topics.find(name);
}

const MemberProfile* Bridge::profileOf(const GroupId& group, const MemberId& member) const {
    const auto found = profiles_.find({group, member});
    return found != profiles_.end() ? &found->second : nullptr;
}

void Bridge::remember(const GroupId& group, const MemberId& member, MemberProfile profile) {
    std::erase_if(profiles_, [this](const auto& entry) {
        const CoordinatedGroup* known = host_.world().group(entry.first.first);
        return known == nullptr || known->membership().findMember(entry.first.second) == nullptr;
    });
    profiles_[{group, member}] = std::move(profile);
}

} // namespace lab::wire
