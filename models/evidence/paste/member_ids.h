#pragma once

#include <QString>

#include <map>
#include <optional>
#include <tuple>

namespace lab {

/// A regular expression for the end of a classic member's id: a dash and a UUID, whose digits may be masked.
inline constexpr const char* kClassicIdEnd = R"(-\w{8}-\w{4}-\w{4}-\w{4}-\w{12})";
/// A regular expression for a KIP-848 member's id: a UUID in Base64. Java writes it with "-" and "_", and
/// librdkafka with "+" and "/".
inline constexpr const char* kKip848Id = R"([\w+/-]{22}(?:==)?)";

/// The client id or instance id with which a classic member's id begins. Empty for an id of any other form.
std::optional<QString> prefixOfClassicId(const QString& memberId);
bool isKip848Id(const QString& memberId);
/// Whether the id has the classic or the KIP-848 form, and so has not been cut off.
bool isWholeMemberId(const QString& memberId);
/// Whether somebody has replaced some or all of the id with dots, stars or a word such as "<redacted>".
bool isMaskedMemberId(const QString& memberId);
/// A client id may have spaces, so only the member id can tell where it ends and a remark begins.
QString clientIdWithoutRemark(const QString& cell, const QString& memberId);

/// Tells apart the members of one group whose ids look alike because they were shortened or hidden.
class DistinctMemberIds {
public:
    /// The id itself for the first member that has it, and with "#2", "#3" and so on for the others.
    QString of(const QString& memberId, const QString& host, const QString& clientId);
    /// Whether the ids alone did not show who is who.
    bool hasGuessed() const { return hasGuessed_; }

private:
    /// The distinct ids handed out so far, by pasted member id, host and client id.
    std::map<std::tuple<QString, QString, QString>, QString> ids_;
    std::map<QString, int> counts_;
    bool hasGuessed_ = false;
};

} // namespace lab
