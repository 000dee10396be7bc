#pragma once

#include "broker/kafka/config/config.h"
#include "models/evidence/logs/log_matcher.h"

#include <QString>

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lab {

/// A consumer's settings as it has logged them. Only the modelled ones and group.id are kept, so there is no
/// password.
struct LoggedConfig {
    std::size_t source = 0;
    std::int64_t line = 0;
    Config values;
};

/// Reads the lines of logs, file after file, and keeps what it understands.
class LogReader {
public:
    enum class LineKind {
        Understood,
        /// A line of some other block of settings.
        PassedOver,
        Unknown,
    };

    void startFile(const QString& name);
    LineKind read(std::string_view text);
    /// Call it after each file.
    void finishFile();

    const std::vector<LogSource>& sources() const { return sources_; }
    /// The last of each client of each source.
    std::vector<LoggedConfig> configs() const;
    /// In order of time.
    std::vector<LogEntry> takeEntries();
    /// How many entries were dropped for limits::kLogEntries.
    std::int64_t dropped() const { return dropped_; }
    bool hasTimes() const { return !areZonesNamed_.empty(); }
    /// Whether some logs name their time zone, and others do not.
    bool mixesZones() const { return areZonesNamed_.size() > 1; }

private:
    /// What is remembered from one line of a source to its next.
    struct SourceState {
        std::size_t index = 0;
        LogTime time;
        std::string lastLineWithDigits;
        bool isInConfig = false;
        /// Empty in a block of other settings than a consumer's.
        std::optional<LoggedConfig> config;
        /// The last generation that each client has mentioned, as librdkafka does so in every heartbeat.
        std::map<std::string, std::int32_t> generations;
    };

    SourceState& stateOf(std::string_view pod);
    void startConfig(SourceState& state, const LogLine& line, const LogMatcher::Match& match);
    static bool readConfigLine(SourceState& state, std::string_view text);
    void finishConfig(SourceState& state);
    void add(SourceState& state, const LogLine& line, LogEntry entry);
    void keep(LogEntry entry);

    LogMatcher matcher_;
    std::string buffer_;
    QString file_;
    std::int64_t line_ = 0;
    std::map<std::string, SourceState, std::less<>> states_;
    std::vector<LogSource> sources_;
    std::map<std::pair<std::size_t, std::string>, LoggedConfig> configs_;
    std::vector<LogEntry> entries_;
    std::int64_t troubles_ = 0;
    std::int64_t dropped_ = 0;
    std::set<bool> areZonesNamed_;
};

} // namespace lab
