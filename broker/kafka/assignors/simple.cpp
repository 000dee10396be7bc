#include "broker/kafka/assignors/simple.h"

#include "broker/core/contains.h"
#include "broker/core/sorted_partitions.h"

#include <map>
#include <set>

namespace lab {

namespace {

/// Shares out some partitions among the members that all subscribe to them. Each partition gets equally many
/// members, and the members' loads differ by at most one.
class Sharing {
public:
    Sharing(const Partitions& partitions, std::size_t members)
        : shares_(members),
          membersEach_((members + partitions.size() - 1) / partitions.size()),
          leastLoad_(membersEach_ * partitions.size() / members),
          spares_(membersEach_ * partitions.size() % members) {
        for (const TopicPartition partition : partitions) {
            readers_[partition] = 0;
        }
    }

    void keep(std::size_t member, const Partitions& owned) {
        for (const TopicPartition partition : owned) {
            const auto readers = readers_.find(partition);
            const std::size_t load = shares_[member].size();
            const bool hasRoom = load < leastLoad_ || (load == leastLoad_ && spares_ > 0);
            if (readers != readers_.end() && readers->second < membersEach_ && hasRoom) {
                spares_ -= load == leastLoad_ ? 1 : 0;
                ++readers->second;
                shares_[member].push_back(partition);
            }
        }
    }

    /// Gives each partition that lacks readers to the lightest members that do not have it yet.
    Assignment fill() {
        std::set<std::pair<std::size_t, std::size_t>> byLoad;
        for (std::size_t member = 0; member < shares_.size(); ++member) {
            byLoad.emplace(shares_[member].size(), member);
        }
        for (auto& entry : readers_) {
            const TopicPartition partition = entry.first;
            const auto lacksIt = [&](const auto& loaded) {
                return membersEach_ == 1 || !contains(shares_[loaded.second], partition);
            };
            for (; entry.second < membersEach_; ++entry.second) {
                const std::size_t member =
                    byLoad.extract(std::ranges::find_if(byLoad, lacksIt)).value().second;
                shares_[member].push_back(partition);
                byLoad.emplace(shares_[member].size(), member);
            }
        }
        return std::move(shares_);
    }

private:
    Assignment shares_;
    std::size_t membersEach_;
    std::size_t leastLoad_;
    /// How many more members may have one partition above the least load.
    std::size_t spares_;
    std::map<TopicPartition, std::size_t> readers_;
};

/// Adds the partitions of these topics, to which the same members subscribe, to `assignment`.
void shareOut(const AssignorInput& input, const std::vector<TopicId>& topics, Assignment& assignment) {
    Partitions partitions;
    for (const TopicId topic : topics) {
        for (std::int32_t number = 0; number < input.topics[indexOf(topic)].partitions; ++number) {
            partitions.push_back({topic, number});
        }
    }
    std::vector<std::size_t> subscribers;
    for (std::size_t member = 0; member < input.members.size() && !partitions.empty(); ++member) {
        if (contains(input.members[member].topics, topics.front())) {
            subscribers.push_back(member);
        }
    }
    if (subscribers.empty()) {
        return;
    }
    Sharing sharing(partitions, subscribers.size());
    for (std::size_t index = 0; index < subscribers.size(); ++index) {
        sharing.keep(index, input.members[subscribers[index]].owned);
    }
    const Assignment shares = sharing.fill();
    for (std::size_t index = 0; index < subscribers.size(); ++index) {
        assignment[subscribers[index]] = together(assignment[subscribers[index]], inOrder(shares[index]));
    }
}

} // namespace

Assignment assignSimple(const AssignorInput& input) {
    Assignment assignment(input.members.size());
    const auto differs = [&input](const AssignorMember& member) {
        return member.topics != input.members.front().topics;
    };
    if (!input.members.empty() && std::ranges::none_of(input.members, differs)) {
        shareOut(input, input.members.front().topics, assignment);
        return assignment;
    }
    for (std::size_t topic = 0; topic < input.topics.size(); ++topic) {
        shareOut(input, {idAt<TopicId>(topic)}, assignment);
    }
    return assignment;
}

} // namespace lab
