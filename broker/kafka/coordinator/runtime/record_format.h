#pragma once

#include "broker/core/bytes.h"
#include "broker/core/ids.h"

#include <string>
#include <string_view>

// What the records of KIP-848 groups, share groups and the share coordinator have in common. Their values
// are of version 0, in the flexible format.

namespace lab {

ByteWriter startValue();
std::string finishValue(ByteWriter& out);
ByteReader openValue(std::string_view bytes);

void writeTopicUuid(ByteWriter& out, TopicId topic);
TopicId readTopicUuid(ByteReader& in);
void writeByTopicUuid(ByteWriter& out, const Partitions& partitions);
Partitions readByTopicUuid(ByteReader& in);

} // namespace lab
