#include "models/assign/assign_request.h"

#include "models/io/errors.h"
#include "models/scenario/field.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <algorithm>

namespace lab {

namespace {

QStringList consumerNames(const QString& consumers, const QString& complaint) {
    bool isNumber = false;
    const double count = consumers.toDouble(&isNumber);
    QStringList names = isNumber ? QStringList() : consumers.split(',', Qt::SkipEmptyParts);
    if (isNumber && count == consumers.toInt() && count <= limits::kConsumers) {
        for (int index = 0; index < count; ++index) {
            names << filled("C%1", index);
        }
    }
    if (names.isEmpty()) {
        throw InputError(complaint);
    }
    return names;
}

} // namespace

AssignRequest AssignRequest::fromOptions(const QString& topics, const QString& consumers) {
    AssignRequest request;
    Member member;
    Field("--topics", YamlNode::typed(topics)).refuseFullWidthCommas();
    Field("--consumers", YamlNode::typed(consumers)).refuseFullWidthCommas();
    for (const QString& topic : topics.split(',')) {
        bool isNumber = false;
        const QString name = topic.section(':', 0, -2).trimmed();
        const qint64 partitions = topic.section(':', -1).toLongLong(&isNumber);
        if (name.isEmpty() || !isNumber || partitions < 1) {
            throw InputError(filled(
                tr("--topics takes names with their partitions, as in first:7,second:3, not \"%1\""), topic));
        }
        request.addTopic(Field("--topics", YamlNode::typed(name)).topicName(), partitions);
        member.topics.push_back(name.toStdString());
    }
    const QString complaint =
        filled(tr("--consumers takes a number from 1 to %1, or names as in C0,C1, not \"%2\""),
               limits::kConsumers, consumers);
    for (const QString& name : consumerNames(consumers, complaint)) {
        member.id = name.trimmed().toStdString();
        request.addMember(member);
    }
    return request;
}

void AssignRequest::addTopic(const std::string& name, std::int64_t partitions) {
    if (names_.topics.find(name)) {
        throw InputError(filled(tr("topic %1 is given twice"), name));
    }
    if (partitions < 0) {
        throw InputError(filled(tr("topic %1 cannot have %2 partitions"), name, partitions));
    }
    if (partitions > limits::kAssignPartitions - partitions_) {
        throw InputError(
            filled(tr("there are more than the limit of %1 partitions"), limits::kAssignPartitions));
    }
    partitions_ += partitions;
    const TopicId topic = intern(name);
    input_.topics[indexOf(topic)].partitions = static_cast<std::int32_t>(partitions);
}

void AssignRequest::addMember(const Member& member) {
    if (indexOf(memberIds_.intern(member.id)) != input_.members.size()) {
        throw InputError(filled(tr("member %1 is given twice"), member.id));
    }
    subscriptions_ += std::ssize(member.topics);
    if (std::ssize(input_.members) >= limits::kConsumers || subscriptions_ > limits::kAssignSubscriptions) {
        throw InputError(filled(tr("there are more than the limit of %1 members or %2 subscriptions"),
                                limits::kConsumers, limits::kAssignSubscriptions));
    }
    AssignorMember& added = input_.members.emplace_back(AssignorMember{{member.id}, member.instanceId});
    for (const std::string& topic : member.topics) {
        added.topics.push_back(intern(topic));
    }
    std::ranges::sort(added.topics);
    added.topics.erase(std::ranges::unique(added.topics).begin(), added.topics.end());
    for (const std::string& text : member.owned) {
        const std::optional<PartitionName> owned = parsePartitionName(text);
        if (!owned) {
            throw InputError(filled(tr("\"%1\" is not a partition; write it as in first-0"), text));
        }
        added.owned.push_back({intern(owned->topic), owned->partition});
    }
}

Assignment AssignRequest::answer(const Assignor& strategy) const {
    Assignment assignment = strategy.assign(input_);
    for (Partitions& share : assignment) {
        names_.sort(share);
    }
    return assignment;
}

TopicId AssignRequest::intern(const std::string& topic) {
    const TopicId id = names_.topics.intern(topic);
    if (indexOf(id) == input_.topics.size()) {
        input_.topics.push_back({.name = topic});
    }
    return id;
}

} // namespace lab
