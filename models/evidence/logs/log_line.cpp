#include "models/evidence/logs/log_line.h"

#include "models/evidence/logs/log_time.h"
#include "models/scenario/limits.h"

#include <QChar>
#include <QString>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdint>

namespace lab {

namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

/// kubectl writes "[pod/name/container] ", and docker compose "name  | ".
std::string_view podOf(std::string_view line) {
    if (line.starts_with("[pod/")) {
        return line.substr(0, line.find(']') + 1);
    }
    const std::size_t nameEnd = line.substr(0, 80).find(' ');
    const std::size_t bar = nameEnd != kNowhere ? line.find_first_not_of(' ', nameEnd) : kNowhere;
    const bool isCompose = bar != kNowhere && line[bar] == '|' &&
                           std::isalpha(static_cast<unsigned char>(line.front())) != 0 &&
                           std::isdigit(static_cast<unsigned char>(line[nameEnd - 1])) != 0;
    return isCompose ? line.substr(0, bar + 1) : std::string_view();
}

bool looksLikeJson(std::string_view text) {
    return text.substr(text.size() - std::min<std::size_t>(text.size(), 3)).find('}') != kNowhere &&
           text.substr(0, 120).find("{\"") != kNowhere;
}

/// Appends what the escape at the start of `rest` stands for, and returns its length.
std::size_t appendEscape(std::string_view rest, std::string& out) {
    std::uint16_t code = 0;
    if (rest.size() >= 6 && rest[1] == 'u' &&
        std::from_chars(&rest[2], &rest[5] + 1, code, 16).ec == std::errc()) {
        out += QString(QChar(code)).toStdString();
        return 6;
    }
    const char letter = rest.size() > 1 ? rest[1] : '\\';
    const std::size_t control = std::string_view("ntr").find(letter);
    out += control != kNowhere ? std::string_view("\n\t\n")[control] : letter;
    return std::min<std::size_t>(rest.size(), 2);
}

} // namespace

LogLine::LogLine(std::string_view line, std::string& buffer)
    : pod_(podOf(line)), text_(line.substr(pod_.size())) {
    if (!looksLikeJson(text_)) {
        return;
    }
    text_ = unescaped(text_, buffer);
    // Docker's log files wrap each line in JSON, which may be JSON itself.
    if (text_.substr(0, 120).find("{\"") != kNowhere) {
        text_ = unescaped(std::string(text_), buffer);
    }
}

std::string_view LogLine::unescaped(std::string_view json, std::string& buffer) {
    buffer.clear();
    while (!json.empty()) {
        const std::size_t plain = std::min(json.find('\\'), json.size());
        buffer.append(json.substr(0, plain));
        std::replace(buffer.end() - static_cast<std::ptrdiff_t>(plain), buffer.end(), '"', kFieldEnd);
        json.remove_prefix(plain);
        json.remove_prefix(json.empty() ? 0 : appendEscape(json, buffer));
    }
    return buffer;
}

std::string_view LogLine::fieldFrom(std::size_t position) const {
    const std::string_view rest = text_.substr(position);
    return rest.substr(0, rest.find(kFieldEnd));
}

std::string_view LogLine::messageFrom(std::size_t position) const {
    std::string_view message = fieldFrom(position);
    message = message.substr(0, message.find('\n'));
    // Kafka's own layout puts the logger's name after the message.
    const std::size_t logger = message.ends_with(')') ? message.rfind(" (") : kNowhere;
    const bool hasLogger = logger != kNowhere && (message.substr(logger).starts_with(" (org.apache.") ||
                                                  message.substr(logger).starts_with(" (kafka."));
    return hasLogger ? message.substr(0, logger) : message;
}

std::string_view LogLine::prefixValue(std::string_view key, std::size_t position) const {
    const std::size_t found = text_.substr(0, position).rfind(key);
    if (found == kNowhere) {
        return {};
    }
    const std::string_view rest = text_.substr(found + key.size(), limits::kNameLength);
    return rest.substr(0, std::min(rest.find_first_of(",]"), rest.find(kFieldEnd)));
}

std::string_view LogLine::librdkafkaClient() const {
    const std::size_t end = text_.find("#consumer-");
    if (end == kNowhere) {
        return {};
    }
    const std::string_view before = text_.substr(0, end);
    return before.substr(before.find_last_of("|[ \x1f") + 1).substr(0, limits::kNameLength);
}

std::optional<LogTime> LogLine::time() const {
    return findLogTime(text_);
}

} // namespace lab
