#pragma once

#include "models/evidence/logs/log_entry.h"

#include <optional>
#include <string>
#include <string_view>

namespace lab {

/// One line of a log, in whatever layout.
class LogLine {
public:
    /// The line must outlive this object, and so must `buffer`, which it may use.
    LogLine(std::string_view line, std::string& buffer);

    /// The name that kubectl or docker compose has put before the line. Empty if there is none.
    std::string_view pod() const { return pod_; }
    /// The rest. In a JSON line, escapes are undone, and kFieldEnd stands for the quotes around each text.
    std::string_view text() const { return text_; }
    /// From that position to the end of its field, which may be several lines.
    std::string_view fieldFrom(std::size_t position) const;
    /// From that position to the end of the message's first line.
    std::string_view messageFrom(std::size_t position) const;
    /// The value after "clientId=" or the like, in the nearest brackets before that position.
    std::string_view prefixValue(std::string_view key, std::size_t position) const;
    /// The client id that librdkafka puts before "#consumer-1".
    std::string_view librdkafkaClient() const;
    /// Empty for a line without a time. A time without a zone is taken as it stands.
    std::optional<LogTime> time() const;

private:
    static constexpr char kFieldEnd = '\x1f';

    static std::string_view unescaped(std::string_view json, std::string& buffer);

    std::string_view pod_;
    std::string_view text_;
};

} // namespace lab
