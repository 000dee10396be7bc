#include "models/evidence/logs/log_pattern.h"

#include "models/scenario/limits.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <utility>

namespace lab {

namespace {

constexpr auto kGapNames = std::to_array<std::string_view>(
    {"<*>", "<group>", "<client>", "<instance>", "<member>", "<members>", "<strategy>", "<reason>", "<topic>",
     "<topics>", "<partitions>", "<generation>", "<epoch>", "<number>", "<partition>"});

/// The position of the first gap, and the index of its name.
std::pair<std::size_t, std::size_t> findGap(std::string_view wording) {
    std::pair<std::size_t, std::size_t> first{wording.size(), 0};
    for (std::size_t index = 0; index < kGapNames.size(); ++index) {
        first = std::min(first, {wording.find(kGapNames.at(index)), index});
    }
    return first;
}

std::vector<std::string> wordsIn(std::string_view list) {
    constexpr std::string_view kBetween = " ,[](){}'\"=";
    std::vector<std::string> words;
    for (std::size_t from = list.find_first_not_of(kBetween); from != std::string_view::npos;
         from = list.find_first_not_of(kBetween)) {
        list.remove_prefix(from);
        list.remove_prefix(words.emplace_back(list.substr(0, list.find_first_of(kBetween))).size());
    }
    return words;
}

/// Java writes "[a-0, a-1]", and Python "{TopicPartition(topic='a', partition=0)}".
std::vector<PartitionName> partitionsIn(std::string_view list) {
    std::vector<PartitionName> partitions;
    const std::vector<std::string> words = wordsIn(list);
    for (std::size_t index = 0; index < words.size(); ++index) {
        const bool isOfPython = words[index] == "partition" && index > 0 && index + 1 < words.size();
        const std::optional<PartitionName> partition =
            parsePartitionName(isOfPython ? words[index - 1] + '-' + words[index + 1] : words[index]);
        if (partition && isTopicName(partition->topic) && partition->partition < limits::kPartitions) {
            partitions.push_back(*partition);
        }
    }
    return partitions;
}

} // namespace

LogPattern::LogPattern(std::string_view wording) : start_(wording.substr(0, findGap(wording).first)) {
    for (wording.remove_prefix(start_.size()); !wording.empty();
         wording.remove_prefix(parts_.back().after.size())) {
        const std::size_t name = findGap(wording).second;
        wording.remove_prefix(kGapNames.at(name).size());
        parts_.push_back({static_cast<Gap>(name), wording.substr(0, findGap(wording).first)});
    }
}

bool LogPattern::match(std::string_view message, LogEntry& entry) const {
    std::string_view rest = message.substr(start_.size());
    for (const auto& [gap, after] : parts_) {
        if (gap >= Gap::GenerationId) {
            if (!takeNumber(gap, rest, entry) || !rest.starts_with(after)) {
                return false;
            }
            rest.remove_prefix(after.size());
            continue;
        }
        // At the end of the wording, a name ends at a space and a list at the end of the message.
        const bool isList =
            gap == Gap::Members || gap == Gap::Reason || gap == Gap::Topics || gap == Gap::PartitionList;
        const std::size_t end = !after.empty()
                                    ? rest.find(after)
                                    : std::min(isList ? rest.size() : rest.find_first_of(" )"), rest.size());
        if (end == std::string_view::npos || !fill(gap, rest.substr(0, end), entry)) {
            return false;
        }
        rest.remove_prefix(end + after.size());
    }
    return true;
}

bool LogPattern::takeNumber(Gap gap, std::string_view& rest, LogEntry& entry) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    if (error != std::errc() ||
        std::abs(static_cast<double>(number)) >
            static_cast<double>(gap == Gap::Number ? limits::kOffset
                                                   : std::numeric_limits<std::int32_t>::max())) {
        return false;
    }
    rest.remove_prefix(static_cast<std::size_t>(end - rest.data()));
    if (gap == Gap::Number) {
        entry.number = number;
    } else if (gap == Gap::Partition) {
        entry.partitions = partitionsIn(entry.topics.back() + '-' + std::to_string(number));
    } else {
        // Both 0 and -1 stand for none.
        entry.generation = std::max(static_cast<std::int32_t>(number), 0);
        entry.isOfConsumerProtocol = gap == Gap::Epoch;
    }
    return true;
}

bool LogPattern::fill(Gap gap, std::string_view text, LogEntry& entry) {
    switch (gap) {
    case Gap::Group:
        entry.group = text;
        break;
    case Gap::Client:
        entry.clientId = text;
        break;
    case Gap::Instance:
        entry.instanceId = text;
        break;
    case Gap::Member:
        entry.memberId = text;
        break;
    case Gap::Strategy:
        entry.strategy = text;
        break;
    case Gap::Reason:
        entry.reason = text.substr(0, limits::kNameLength);
        return true;
    case Gap::Members:
        entry.memberIds = wordsIn(text.substr(text.find('(') + 1));
        return true;
    case Gap::Topic:
    case Gap::Topics:
        entry.topics = wordsIn(text);
        std::erase_if(entry.topics, [](const std::string& topic) { return !isTopicName(topic); });
        return !entry.topics.empty();
    case Gap::PartitionList:
        entry.partitions = partitionsIn(text);
        return true;
    case Gap::Anything:
    case Gap::GenerationId:
    case Gap::Epoch:
    case Gap::Number:
    case Gap::Partition:
        return true;
    }
    return std::ssize(text) <= 2 * limits::kNameLength;
}

} // namespace lab
