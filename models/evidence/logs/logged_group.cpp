#include "models/evidence/logs/logged_group.h"

#include "broker/core/contains.h"
#include "models/evidence/logs/member_finder.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace lab {

namespace {

bool isAboutNoGroup(const LogEntry& entry) {
    using enum LogMeaning;
    return contains(std::array{ClientVersion, BrokerStarted, OffsetsTopicRequested, OffsetsTopicReady,
                               OffsetsTopicMissing, IsrShrank},
                    entry.meaning);
}

/// Works out the group of the lines that name none.
class GroupFinder {
public:
    GroupFinder(const std::vector<LogEntry>& entries,
                const std::map<std::string, std::string>& groupsOfClients) {
        for (const auto& [client, group] : groupsOfClients) {
            all_.insert(group);
            byClient_[client].insert(group);
        }
        for (const LogEntry& entry : entries) {
            if (!entry.group.empty()) {
                learnFrom(entry);
            }
        }
    }

    /// A consumer that assigns itself its partitions may have no group.id. Only its last line is matched.
    bool isWithoutGroup(const LogEntry& entry) const {
        return entry.meaning == LogMeaning::Ended && !entry.isOfBroker() &&
               !byClient_.contains(entry.clientId) && !byProcess_.contains({entry.source, entry.clientId});
    }

    /// A failed write to a partition of __consumer_offsets is about all the groups there.
    std::set<std::string> groupsOf(const LogEntry& entry) const {
        const auto sharers = byOffsetsPartition_.find(entry.offsetsPartition.value_or(-1));
        if (entry.meaning == LogMeaning::OffsetsWriteFailed && sharers != byOffsetsPartition_.end()) {
            return sharers->second;
        }
        return {entry.group.empty() ? groupOf(entry) : entry.group};
    }

private:
    using Groups = std::set<std::string>;

    /// Empty if nothing tells, or if it could be one of several.
    std::string groupOf(const LogEntry& entry) const {
        const std::array clues =
            entry.isOfBroker()
                ? std::array{lookUp(byMember_, entry.memberId), lookUp(byInstance_, entry.instanceId),
                             lookUp(byOffsetsPartition_, entry.offsetsPartition.value_or(-1))}
                : std::array{lookUp(byProcess_, {entry.source, entry.clientId}),
                             entry.clientId.empty() ? Groups() : lookUp(byClient_, entry.clientId),
                             lookUp(bySource_, entry.source)};
        if (const auto clue = std::ranges::find(clues, 1U, &Groups::size); clue != clues.end()) {
            return *clue->begin();
        }
        // The input's only group is not meant if its commits go to another partition.
        return all_.size() == 1 && (!entry.offsetsPartition || byOffsetsPartition_.empty()) ? *all_.begin()
                                                                                            : std::string();
    }

    template <typename Key>
    static Groups lookUp(const std::map<Key, Groups>& known, const Key& key) {
        const auto found = known.find(key);
        return found != known.end() && found->second.size() == 1 ? found->second : Groups();
    }

    void learnFrom(const LogEntry& entry) {
        all_.insert(entry.group);
        if (!entry.memberId.empty()) {
            byMember_[entry.memberId].insert(entry.group);
            byClient_[clientIdInMemberId(entry.memberId)].insert(entry.group);
        }
        if (!entry.instanceId.empty()) {
            byInstance_[entry.instanceId].insert(entry.group);
        }
        if (entry.offsetsPartition) {
            byOffsetsPartition_[*entry.offsetsPartition].insert(entry.group);
        }
        if (!entry.isOfBroker()) {
            byProcess_[{entry.source, entry.clientId}].insert(entry.group);
            bySource_[entry.source].insert(entry.group);
        }
    }

    Groups all_;
    std::map<std::string, Groups> byMember_;
    std::map<std::string, Groups> byInstance_;
    std::map<std::string, Groups> byClient_;
    std::map<std::int32_t, Groups> byOffsetsPartition_;
    std::map<std::pair<std::size_t, std::string>, Groups> byProcess_;
    std::map<std::size_t, Groups> bySource_;
};

} // namespace

std::set<std::int32_t> LoggedGroup::generations() const {
    std::set<std::int32_t> all;
    for (const LogEntry& entry : entries) {
        all.insert(entry.generation);
    }
    all.erase(0);
    return all;
}

GroupType LoggedGroup::type() const {
    return std::ranges::any_of(entries, &LogEntry::isOfConsumerProtocol) ? GroupType::Consumer
                                                                         : GroupType::Classic;
}

std::vector<const LogEntry*> Logs::entries() const {
    std::vector<const LogEntry*> all;
    const auto add = [&all](const std::vector<LogEntry>& some) {
        std::ranges::transform(some, std::back_inserter(all), [](const LogEntry& entry) { return &entry; });
    };
    add(general);
    std::ranges::for_each(groups, add, &LoggedGroup::entries);
    return all;
}

Logs Logs::of(std::vector<LogEntry> entries, std::vector<LogSource> sources,
              const std::map<std::string, std::string>& groupsOfClients) {
    Logs logs{std::move(sources)};
    const GroupFinder finder(entries, groupsOfClients);
    std::map<std::string, LoggedGroup> groups;
    for (LogEntry& entry : entries) {
        if (isAboutNoGroup(entry) || finder.isWithoutGroup(entry)) {
            logs.general.push_back(std::move(entry));
            continue;
        }
        // With few partitions in __consumer_offsets, copies for every group could fill the memory.
        constexpr int kMostSharers = 20;
        for (const std::string& id : std::views::take(finder.groupsOf(entry), kMostSharers)) {
            groups[id].entries.push_back(entry);
        }
    }
    for (auto& [id, group] : groups) {
        group.id = id.empty() ? std::nullopt : std::optional(GroupId{id});
        findMembers(group, logs.sources);
        logs.groups.push_back(std::move(group));
    }
    return logs;
}

} // namespace lab
