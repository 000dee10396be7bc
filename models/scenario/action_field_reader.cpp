#include "models/scenario/action_field_reader.h"

#include "models/scenario/config_parser.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <QRegularExpression>

namespace lab {

void ActionFieldReader::optional(const char* key, std::optional<NullableBytes>& value) {
    if (fields_.has(key)) {
        optional(key, value.emplace());
    }
}

void ActionFieldReader::read(const Field& field, ProcessSignal& signal) {
    signal = field.choice({"stop", "kill"}) == 0 ? ProcessSignal::Stop : ProcessSignal::Kill;
}

void ActionFieldReader::read(const Field& field, Brokers& brokers) {
    for (const Field& broker : field.list(limits::kBrokers)) {
        brokers.push_back({broker.count(0, std::numeric_limits<std::int32_t>::max())});
    }
}

void ActionFieldReader::read(const Field& field, ResetOffsets::Position& position) {
    bool isNumber = false;
    field.text().toDouble(&isNumber);
    if (isNumber) {
        position = field.integer(0, std::numeric_limits<Offset>::max());
    } else {
        position = static_cast<LogEnd>(field.choice({"earliest", "latest"}));
    }
}

std::string ActionFieldReader::resolve(const NameIndex& declared, const QString& name,
                                       const Field& where) const {
    return mayBeFromCommand(declared, name) ? name.toStdString() : declared.resolve(name, where);
}

PartitionName ActionFieldReader::resolvePartition(const QString& text, const Field& where) const {
    const std::optional<PartitionName> name = parsePartitionName(text.toStdString());
    return name && mayBeFromCommand(declared_.topics, toText(name->topic))
               ? *name
               : declared_.topics.resolvePartition(text, where);
}

void ActionFieldReader::read(const Field& field, std::string& name, NameOf kind) {
    if (kind == NameOf::Topic) {
        name = resolve(declared_.topics, field.text().trimmed(), field);
        return;
    }
    if (kind == NameOf::Producer && mayBeFromCommand(declared_.nodes, field.text().trimmed())) {
        name = field.name();
        return;
    }
    Target target;
    read(field, target);
    name = textOf(target);
    if (!std::holds_alternative<std::string>(target) || !clients_.contains(name)) {
        field.fail(filled(tr("%1 is not a consumer or producer"), name));
    }
    settingsOfClient_ = clients_.at(name);
    if (kind == NameOf::Producer && settingsOfClient_->scope() != Scope::Producer) {
        field.fail(filled(tr("%1 is a consumer, and this action needs a producer"), name));
    }
    if (kind == NameOf::Consumer && settingsOfClient_->scope() != Scope::Consumer) {
        field.fail(filled(tr("%1 is a producer, and cannot own partitions"), name));
    }
}

void ActionFieldReader::read(const Field& field, Target& target) const {
    static const QRegularExpression role(R"(^(leader|coordinator)\s*\(\s*(.*\S)\s*\)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString text = field.text().trimmed();
    const QRegularExpressionMatch match = role.match(text);
    if (!match.hasMatch() || clients_.contains(text.toStdString())) {
        target = resolve(declared_.nodes, text, field);
    } else if (match.captured(1).toLower() == "coordinator") {
        target = GroupId{resolve(declared_.groups, match.captured(2), field)};
    } else {
        target = resolvePartition(match.captured(2), field);
    }
}

void ActionFieldReader::read(const Field& field, GroupId& group) const {
    group = {resolve(declared_.groups, field.text().trimmed(), field)};
}

void ActionFieldReader::read(const Field& field, PartitionName& partition) const {
    partition = resolvePartition(field.text().trimmed(), field);
}

void ActionFieldReader::read(const Field& field, std::vector<PartitionName>& partitions) const {
    for (const Field& entry : field.list(limits::kPartitions)) {
        read(entry, partitions.emplace_back());
    }
}

void ActionFieldReader::read(const Field& field, std::vector<std::string>& topics) const {
    topics = declared_.topics.resolveAll(field);
}

void ActionFieldReader::read(const Field& field, ConfigChange& config) const {
    config = ConfigParser::parseChange(*settingsOfClient_, field, warnings_);
}

} // namespace lab
