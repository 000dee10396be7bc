#include "models/shell/kafka_tools/tool_json.h"

#include "models/shell/program/failures.h"
#include "models/text/words.h"

namespace lab::shell {

QString textOfJson(const ToolJson& json) {
    return toText(json.dump(-1, ' ', false, ToolJson::error_handler_t::replace));
}

void forEachJsonEntry(const QString& text, const char* list,
                      const std::function<void(const ToolJson& entry)>& read) {
    // Copying a deeply nested value would overflow the stack.
    constexpr int kDeepest = 8;
    const auto isShallow = [](int depth, ToolJson::parse_event_t, const ToolJson&) {
        return depth < kDeepest;
    };
    const ToolJson file = ToolJson::parse(text.toStdString(), isShallow, false);
    if (!file.is_object()) {
        throw Failure("The input string is not a valid JSON");
    }
    if (file.contains("version") && file["version"] != 1) {
        throw Failure("Not supported version field value " + textOfJson(file["version"]));
    }
    try {
        for (const ToolJson& entry : file.at(list)) {
            read(entry);
        }
    } catch (const ToolJson::exception& error) {
        throw Failure("The JSON is not as expected: " + toText(error.what()).section("] ", 1));
    }
}

PartitionName partitionOfEntry(const ToolJson& entry) {
    return {entry.at("topic").get<std::string>(), entry.at("partition").get<std::int32_t>()};
}

} // namespace lab::shell
