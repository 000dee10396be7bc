#pragma once

#include "models/shell/program/tool.h"

namespace lab::shell {

/// Turns the records of a console consumer into text. Kafka: MessageFormatter.
class RecordFormatter {
public:
    /// Goes by --formatter, its properties, and the deserializers. Throws Failure.
    explicit RecordFormatter(const ToolContext& context);

    /// Prints the first `count` of the records.
    void print(const ProgramContext& context, const RecordRun& run, std::int64_t count) const;

private:
    enum class Kind {
        Default,
        Nothing,
        Offsets,
        GroupMetadata,
        OlderOffsets,
        OlderGroupMetadata,
    };

    static Kind kindOf(const ToolContext& context, const QString& className);
    void checkProperties(const ToolContext& context) const;
    QString property(const char* key, const char* otherwise) const;
    QString plainText(const ProgramContext& context, const RecordRun& run, const Record& record) const;

    Kind kind_;
    Config properties_;
};

} // namespace lab::shell
