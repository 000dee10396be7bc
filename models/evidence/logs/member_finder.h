#pragma once

#include "models/evidence/logs/logged_group.h"

#include <string>
#include <vector>

namespace lab {

/// A classic member id is a client id or an instance id, and a UUID. Empty for any other member id.
std::string clientIdInMemberId(const std::string& memberId);

/// Fills in the group's members, and the member of each entry that is about one.
///
/// A client id alone does not tell members apart, as every pod of a deployment may have the same. So each
/// process gets a member, which it shares only with earlier processes of the same client id that have ended.
void findMembers(LoggedGroup& group, const std::vector<LogSource>& sources);

} // namespace lab
