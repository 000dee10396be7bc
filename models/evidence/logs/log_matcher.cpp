#include "models/evidence/logs/log_matcher.h"

#include "models/evidence/logs/log_messages.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <limits>
#include <ranges>
#include <string>
#include <utility>

namespace lab {

namespace {

constexpr std::size_t kLettersInHash = 4;
constexpr std::size_t kLongestQuote = 300;

/// The partition in "[GroupCoordinator id=1 topic=__consumer_offsets partition=9]" or
/// "(__consumer_offsets-9)".
std::optional<std::int32_t> offsetsPartitionIn(std::string_view text) {
    for (const std::string_view key : {"__consumer_offsets partition=", "__consumer_offsets-"}) {
        std::int32_t number = 0;
        if (const std::size_t found = text.find(key); found != std::string_view::npos) {
            const std::string_view rest = text.substr(found + key.size());
            return std::from_chars(rest.data(), rest.data() + rest.size(), number).ec == std::errc()
                       ? std::optional(number)
                       : std::nullopt;
        }
    }
    return std::nullopt;
}

/// Returns false if the line lacks the prefix that its writer would have given it, or has another writer's.
bool readPrefix(const LogLine& line, std::size_t position, LogEntry& entry) {
    const std::string_view group = line.prefixValue("groupId=", position);
    switch (entry.writer) {
    case LogWriter::Java:
    case LogWriter::JavaUnprefixed:
        if (!group.empty()) {
            entry.group = group;
            entry.clientId = line.prefixValue("clientId=", position);
            entry.instanceId = line.prefixValue("instanceId=", position);
        }
        return entry.writer == LogWriter::JavaUnprefixed || (!group.empty() && group != "null");
    case LogWriter::Librdkafka:
        entry.clientId = line.librdkafkaClient();
        return line.text().find("[thrd:") != std::string_view::npos &&
               line.text().find("#producer-") == std::string_view::npos;
    case LogWriter::KafkaPython:
        break;
    case LogWriter::Broker:
        entry.offsetsPartition = offsetsPartitionIn(line.text());
        break;
    }
    return group.empty();
}

/// The message that has the wording, from after its prefix.
std::string quoteOf(const LogLine& line, std::size_t position) {
    const std::string_view before = line.text().substr(0, position);
    const std::size_t prefixEnd = before.rfind("] ");
    const bool isInMessage = prefixEnd != std::string_view::npos && before.find("groupId=") < prefixEnd &&
                             before.find_first_of("\n\x1f", prefixEnd) == std::string_view::npos;
    std::string_view quote = line.messageFrom(isInMessage ? prefixEnd + 2 : position);
    quote.remove_prefix(std::min(quote.find_first_not_of("]: "), quote.size()));
    return quote.size() > kLongestQuote
               ? std::string(quote.substr(0, quote.rfind(' ', kLongestQuote)).substr(0, kLongestQuote)) + " …"
               : std::string(quote);
}

} // namespace

LogMatcher::LogMatcher() : isStart_(std::numeric_limits<std::uint16_t>::max() + 1) {
    for (const LogMessage& message : logMessages()) {
        const std::uint16_t hash = hashOfStart(patterns_.emplace_back(message.wording).start());
        byStart_.emplace(hash, patterns_.size() - 1);
        isStart_[hash] = 1;
    }
}

std::optional<LogMatcher::Match> LogMatcher::match(const LogLine& line) const {
    std::optional<Match> found;
    for (const Candidate& candidate : candidatesIn(line.text())) {
        if (!found) {
            found = tryCandidate(line, candidate);
        } else if (found->entry.generation == 0 &&
                   logMessages()[candidate.message].meaning == LogMeaning::GenerationMentioned) {
            const std::optional<Match> mention = tryCandidate(line, candidate);
            found->entry.generation = mention ? mention->entry.generation : 0;
        }
    }
    if (found) {
        found->entry.text = quoteOf(line, found->position);
    }
    return found;
}

std::uint16_t LogMatcher::hashOfStart(std::string_view text) {
    // Knuth's multiplicative hash.
    constexpr std::uint32_t kFactor = 2654435761U;
    std::uint32_t letters = 0;
    std::memcpy(&letters, &text.front(), kLettersInHash);
    return static_cast<std::uint16_t>((letters * kFactor) >> 16U);
}

std::vector<LogMatcher::Candidate> LogMatcher::candidatesIn(std::string_view text) const {
    std::vector<Candidate> candidates;
    for (std::string_view rest = text; rest.size() >= kLettersInHash; rest.remove_prefix(1)) {
        const std::uint16_t hash = hashOfStart(rest);
        if (isStart_[hash] == 0) {
            continue;
        }
        const auto [first, last] = byStart_.equal_range(hash);
        for (const std::size_t message : std::ranges::subrange(first, last) | std::views::values) {
            if (rest.starts_with(patterns_[message].start()) &&
                std::ranges::count(candidates, message, &Candidate::message) == 0) {
                candidates.push_back({message, text.size() - rest.size()});
            }
        }
    }
    std::ranges::sort(candidates, {}, &Candidate::message);
    return candidates;
}

std::optional<LogMatcher::Match> LogMatcher::tryCandidate(const LogLine& line,
                                                          const Candidate& candidate) const {
    const LogMessage& message = logMessages()[candidate.message];
    const LogPattern& pattern = patterns_[candidate.message];
    const std::string_view text = line.messageFrom(candidate.position);
    Match match{{.meaning = message.meaning, .writer = message.writer}, candidate.position};
    const bool matches = text.starts_with(pattern.start()) && pattern.match(text, match.entry) &&
                         readPrefix(line, candidate.position, match.entry);
    return matches ? std::optional(std::move(match)) : std::nullopt;
}

} // namespace lab
