#pragma once

#include <QString>

#include <optional>

namespace lab {

/// A regular expression for the end of a classic member's id: a dash and a UUID, whose digits may be masked.
inline constexpr const char* kClassicIdEnd = R"(-\w{8}-\w{4}-\w{4}-\w{4}-\w{12})";
/// A regular expression for a KIP-848 member's id: a UUID in Base64. Java writes it with "-" and "_", and
/// librdkafka with "+" and "/".
inline constexpr const char* kKip848Id = R"([\w+/-]{22}(?:==)?)";

/// The client id or instance id with which a classic member's id begins. Empty for an id of any other form.
std::optional<QString> prefixOfClassicId(const QString& memberId);
bool isKip848Id(const QString& memberId);
/// Whether it has either form, and so has not been cut off.
bool isWholeMemberId(const QString& memberId);

} // namespace lab
