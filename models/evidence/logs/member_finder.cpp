#include "models/evidence/logs/member_finder.h"

#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <QFileInfo>
#include <QUuid>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace lab {

namespace {

using namespace std::chrono_literals;

class MemberFinder {
public:
    MemberFinder(LoggedGroup& group, const std::vector<LogSource>& sources)
        : group_(group), sources_(sources) {}

    void find() {
        for (const LogEntry& entry : group_.entries) {
            if (!entry.isOfBroker()) {
                lastLines_[{entry.source, entry.clientId}] = entry.time;
            }
        }
        for (LogEntry& entry : group_.entries) {
            if (!entry.isOfBroker()) {
                entry.member = memberOfOwnLine(entry);
            }
        }
        for (LogEntry& entry : group_.entries) {
            if (entry.isOfBroker() && !entry.memberId.empty()) {
                entry.member = memberOfBrokersLine(entry);
            }
        }
    }

private:
    using Process = std::pair<std::size_t, std::string>;

    /// What is known of a member beyond its LoggedMember.
    struct Extent {
        LogTime until;
        bool hasOwnIds = false;
    };

    std::optional<std::size_t> memberOfOwnLine(const LogEntry& entry) {
        // Such a line could be of any consumer in its process.
        if (entry.writer == LogWriter::JavaUnprefixed && entry.clientId.empty()) {
            return std::nullopt;
        }
        const Process process{entry.source, entry.clientId};
        const auto [known, isNew] = byProcess_.try_emplace(process);
        if (isNew) {
            const LogSource& source = sources_[entry.source];
            const std::string fallback =
                source.pod.empty() ? QFileInfo(source.file).baseName().toStdString() : source.pod;
            known->second = freeMember(entry.clientId, fallback, entry.time);
            extents_[known->second].until = lastLines_.at(process);
            group_.members[known->second].sources.insert(entry.source);
        }
        if (!entry.memberId.empty()) {
            byMemberId_[entry.memberId] = known->second;
            extents_[known->second].hasOwnIds = true;
        }
        if (!entry.instanceId.empty()) {
            group_.members[known->second].instanceId = entry.instanceId;
        }
        if (entry.meaning == LogMeaning::LatePoll && entry.clientId.empty()) {
            namelessLatePolls_.emplace(entry.time, known->second);
        }
        return known->second;
    }

    std::size_t memberOfBrokersLine(const LogEntry& entry) {
        auto known = byMemberId_.find(entry.memberId);
        if (known == byMemberId_.end()) {
            known = byMemberId_.emplace(entry.memberId, memberForNewId(entry)).first;
        }
        LoggedMember& member = group_.members[known->second];
        member.instanceId = entry.instanceId.empty() ? member.instanceId : entry.instanceId;
        if (member.sources.empty()) {
            const bool isGone = isTrouble(entry.meaning) || entry.meaning == LogMeaning::Left ||
                                entry.meaning == LogMeaning::Closed;
            extents_[known->second].until = isGone ? entry.time : LogTime::max();
        }
        // kafka-python logs no client id, but leaves the group in the moment of its late poll.
        const auto late = namelessLatePolls_.lower_bound(entry.time - 2s);
        if (entry.meaning == LogMeaning::Left && late != namelessLatePolls_.end() &&
            late->first <= entry.time + 2s) {
            group_.members[late->second].clientId = member.clientId;
            return late->second;
        }
        return known->second;
    }

    /// librdkafka shows its member id only when it is debugged, so the client id has to do.
    std::size_t memberForNewId(const LogEntry& entry) {
        const std::string clientId = clientIdInMemberId(entry.memberId);
        for (const std::size_t index : byClientId_[clientId]) {
            if (!clientId.empty() && !group_.members[index].sources.empty() && !extents_[index].hasOwnIds) {
                return index;
            }
        }
        const std::string instance = entry.instanceId.empty() ? clientId : entry.instanceId;
        const auto same = std::ranges::find(group_.members, instance, &LoggedMember::instanceId);
        if (!instance.empty() && same != group_.members.end()) {
            return static_cast<std::size_t>(same - group_.members.begin());
        }
        return freeMember(clientId, entry.instanceId.empty() ? entry.memberId : entry.instanceId, entry.time);
    }

    std::size_t freeMember(const std::string& clientId, const std::string& fallbackName, LogTime from) {
        std::vector<std::size_t>& namesakes = byClientId_[clientId];
        const auto free = std::ranges::find_if(
            namesakes, [&](std::size_t index) { return !clientId.empty() && extents_[index].until <= from; });
        if (free != namesakes.end()) {
            return *free;
        }
        if (std::ssize(group_.members) >= limits::kConsumers) {
            return group_.members.size() - 1;
        }
        const std::string& wanted = clientId.empty() ? fallbackName : clientId;
        const int count = ++names_[wanted];
        group_.members.push_back({count > 1 ? wanted + "#" + std::to_string(count) : wanted, clientId});
        extents_.push_back({LogTime::max()});
        return namesakes.emplace_back(group_.members.size() - 1);
    }

    LoggedGroup& group_;
    const std::vector<LogSource>& sources_;
    std::vector<Extent> extents_;
    std::map<Process, LogTime> lastLines_;
    std::map<Process, std::size_t> byProcess_;
    std::map<std::string, std::size_t> byMemberId_;
    std::map<std::string, std::vector<std::size_t>> byClientId_;
    std::map<std::string, int> names_;
    std::map<LogTime, std::size_t> namelessLatePolls_;
};

} // namespace

std::string clientIdInMemberId(const std::string& memberId) {
    constexpr std::size_t kUuidLength = 36;
    const bool hasUuid =
        memberId.size() > kUuidLength + 1 && !QUuid::fromString(toText(memberId).right(kUuidLength)).isNull();
    return hasUuid ? memberId.substr(0, memberId.size() - kUuidLength - 1) : std::string();
}

void findMembers(LoggedGroup& group, const std::vector<LogSource>& sources) {
    MemberFinder(group, sources).find();
}

} // namespace lab
