#pragma once

#include "broker/core/names.h"

#include <QString>
#include <nlohmann/json.hpp>

#include <functional>

namespace lab::shell {

using ToolJson = nlohmann::ordered_json;

/// On one line, and without spaces.
QString textOfJson(const ToolJson& json);

/// Hands `read` each entry of a list in a file that one of the tools takes. Throws Failure if the text is no
/// JSON, or if `read` finds a field missing or of the wrong type.
void forEachJsonEntry(const QString& text, const char* list,
                      const std::function<void(const ToolJson& entry)>& read);

/// The partition that an entry's "topic" and "partition" name.
PartitionName partitionOfEntry(const ToolJson& entry);

} // namespace lab::shell
