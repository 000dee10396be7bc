#include "models/evidence/logs/log_reader.h"

#include "broker/kafka/config/kafka_version.h"
#include "models/evidence/logs/log_time.h"
#include "models/io/line_reader.h"
#include "models/scenario/limits.h"

#include <algorithm>
#include <ranges>

namespace lab {

namespace {

using namespace std::chrono_literals;

std::string_view trimmedView(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

/// A log without dates goes past midnight when its clock jumps back.
LogTime following(LogTime last, LogTime time) {
    if (!isTimeOfDay(time)) {
        return time;
    }
    time += std::chrono::floor<std::chrono::days>(last).time_since_epoch();
    return time < last - 12h ? time + 24h : time;
}

} // namespace

void LogReader::startFile(const QString& name) {
    file_ = name;
    line_ = 0;
}

LogReader::LineKind LogReader::read(std::string_view text) {
    ++line_;
    const LogLine line(text, buffer_);
    SourceState& state = stateOf(line.pod());
    if (state.isInConfig) {
        if (readConfigLine(state, line.text())) {
            return state.config ? LineKind::Understood : LineKind::PassedOver;
        }
        finishConfig(state);
    }
    // Parsing every line's time would be too slow, and only the last is needed of those that are not
    // understood.
    if (line.text().substr(0, 40).find_first_of("0123456789") != std::string_view::npos &&
        !line.text().starts_with('\t')) {
        state.lastLineWithDigits = line.text();
    }

    std::optional<LogMatcher::Match> match = matcher_.match(line);
    if (!match) {
        return LineKind::Unknown;
    }
    if (line.text().substr(match->position).find("Config values:") != std::string_view::npos) {
        startConfig(state, line, *match);
    }
    const LogMeaning meaning = match->entry.meaning;
    if (meaning != LogMeaning::ConsumerConfigFollows && meaning != LogMeaning::OtherConfigFollows) {
        add(state, line, std::move(match->entry));
    }
    return meaning == LogMeaning::OtherConfigFollows ? LineKind::PassedOver : LineKind::Understood;
}

void LogReader::finishFile() {
    for (auto& [pod, state] : states_) {
        finishConfig(state);
        const std::optional<LogTime> last = findLogTime(state.lastLineWithDigits);
        sources_[state.index].end = last ? std::optional(following(state.time, *last)) : std::nullopt;
    }
    states_.clear();
}

std::vector<LoggedConfig> LogReader::configs() const {
    const auto all = std::views::values(configs_);
    return {all.begin(), all.end()};
}

/// Logs without dates are put on the day on which the others start, and lines before a log's first time get
/// that time.
std::vector<LogEntry> LogReader::takeEntries() {
    const auto dated = std::ranges::find_if_not(entries_, isTimeOfDay, &LogEntry::time);
    const Duration day =
        dated != entries_.end() ? std::chrono::floor<std::chrono::days>(dated->time).time_since_epoch() : 0ms;
    std::map<std::size_t, LogTime> nextTimes;
    for (LogEntry& entry : std::views::reverse(entries_)) {
        const LogTime fallback = dated != entries_.end() ? dated->time : LogTime(entry.line * 1s);
        if (entry.time == LogTime()) {
            entry.time = nextTimes.contains(entry.source) ? nextTimes.at(entry.source) : fallback;
            continue;
        }
        entry.time += isTimeOfDay(entry.time) ? day : 0ms;
        nextTimes[entry.source] = entry.time;
    }
    for (LogSource& source : sources_) {
        if (source.end && isTimeOfDay(*source.end)) {
            *source.end += day;
        }
    }
    std::ranges::stable_sort(entries_, {}, &LogEntry::time);
    return std::move(entries_);
}

LogReader::SourceState& LogReader::stateOf(std::string_view pod) {
    // Past this many, the prefixes are surely not names of pods.
    pod = std::ssize(states_) < limits::kConsumers || states_.contains(pod) ? pod : std::string_view();
    if (const auto known = states_.find(pod); known != states_.end()) {
        return known->second;
    }
    std::string_view name = pod.substr(pod.starts_with("[pod/") ? 5 : 0);
    name = name.substr(0, name.find_first_of("/] "));
    sources_.push_back({file_, std::string(name)});
    return states_.emplace(pod, SourceState{sources_.size() - 1}).first->second;
}

/// A JSON logger has the whole block in its one line.
void LogReader::startConfig(SourceState& state, const LogLine& line, const LogMatcher::Match& match) {
    state.isInConfig = true;
    if (match.entry.meaning == LogMeaning::ConsumerConfigFollows) {
        state.config = LoggedConfig{state.index, line_};
    }
    const std::string_view field = line.fieldFrom(match.position);
    if (field.find(" = ") != std::string_view::npos) {
        LineReader::readText(field.substr(field.find('\n') + 1),
                             [&state](std::string_view setting) { readConfigLine(state, setting); });
        finishConfig(state);
    }
}

/// Returns whether the block goes on.
bool LogReader::readConfigLine(SourceState& state, std::string_view text) {
    const std::size_t sign = text.find(" =");
    if (sign == std::string_view::npos) {
        return trimmedView(text).empty();
    }
    const std::string_view before = text.substr(0, sign);
    const std::string_view key = before.substr(before.find_last_of(" \t\x1f") + 1);
    if (key.empty() ||
        key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789._") != std::string_view::npos) {
        return false;
    }
    if (state.config && (key == "group.id" || KafkaVersion::latest().consumer.find(key) != nullptr)) {
        const std::string_view value = text.substr(sign + 2, 4 * limits::kNameLength);
        state.config->values[std::string(key)] = trimmedView(value.substr(0, value.find_first_of("\n\x1f")));
    }
    return true;
}

void LogReader::finishConfig(SourceState& state) {
    const auto isOfNoGroup = [](const Config& values) {
        return values.empty() || (values.contains("group.id") && values.at("group.id") == "null");
    };
    if (state.config && !isOfNoGroup(state.config->values) && std::ssize(configs_) < limits::kConsumers) {
        const Config& values = state.config->values;
        configs_.insert_or_assign(
            {state.index, values.contains("client.id") ? values.at("client.id") : std::string()},
            *state.config);
    }
    state.config.reset();
    state.isInConfig = false;
}

void LogReader::add(SourceState& state, const LogLine& line, LogEntry entry) {
    if (entry.meaning == LogMeaning::GenerationMentioned && entry.writer == LogWriter::Librdkafka &&
        std::exchange(state.generations[entry.clientId], entry.generation) == entry.generation) {
        return;
    }
    if (const std::optional<LogTime> time = line.time()) {
        if (state.time == LogTime()) {
            areZonesNamed_.insert(namesTimeZone(line.text()));
        }
        state.time = following(state.time, *time);
    }
    entry.source = state.index;
    entry.line = line_;
    entry.time = state.time;
    const std::vector<std::string> members = std::exchange(entry.memberIds, {});
    for (const std::string& member : members) {
        entry.memberId = member;
        keep(entry);
    }
    if (members.empty()) {
        keep(std::move(entry));
    }
}

/// Routine lines have a limit of their own, so that a long healthy stretch cannot crowd out the trouble after
/// it.
void LogReader::keep(LogEntry entry) {
    const bool showsTrouble = isTrouble(entry.meaning);
    if ((showsTrouble ? troubles_ : std::ssize(entries_) - troubles_) >= limits::kLogEntries) {
        ++dropped_;
        return;
    }
    troubles_ += showsTrouble ? 1 : 0;
    entries_.push_back(std::move(entry));
}

} // namespace lab
