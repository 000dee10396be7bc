#include "models/scenario/name_index.h"

#include "models/scenario/limits.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

#include <set>

namespace lab {

void NameIndex::add(const std::string& name) {
    names_ << toText(name);
    byLowerCase_.insert(names_.back().toLower(), names_.back());
}

std::string NameIndex::declare(const Field& field) {
    std::string name = field.name();
    if (byLowerCase_.contains(toText(name).toLower(), toText(name))) {
        field.fail(filled(tr("the name %1 is already taken"), name));
    }
    add(name);
    return name;
}

std::string NameIndex::resolve(const QString& name, const Field& where) const {
    const QStringList alike = byLowerCase_.values(name.toLower());
    if (alike.contains(name)) {
        return name.toStdString();
    }
    if (alike.size() != 1) {
        where.fail(filled(tr("%1. %2"), filled(missing_, name), Field::hint(name, names_)));
    }
    return alike.front().toStdString();
}

PartitionName NameIndex::resolvePartition(const QString& text, const Field& where) const {
    const std::optional<PartitionName> name = parsePartitionName(text.toStdString());
    if (!name) {
        where.fail(filled(tr("\"%1\" is not a partition; write it as in first-0"), text));
    }
    return {resolve(toText(name->topic), where), name->partition};
}

std::vector<std::string> NameIndex::resolveAll(const Field& field) const {
    std::vector<std::string> names;
    for (const YamlNode& entry : entriesOf(field)) {
        names.push_back(resolve(Field(field.label(), entry)));
    }
    std::set<std::string> seen;
    std::erase_if(names, [&](const std::string& name) { return !seen.insert(name).second; });
    return names;
}

std::vector<YamlNode> NameIndex::entriesOf(const Field& field) {
    std::vector<YamlNode> entries;
    if (field.node().kind == YamlNode::Kind::Scalar) {
        for (const QString& name : field.text().split(',')) {
            entries.push_back({.kind = YamlNode::Kind::Scalar, .line = field.node().line, .text = name});
        }
    } else {
        for (const Field& item : field.list(limits::kTopics)) {
            entries.push_back(item.node());
        }
    }
    return entries;
}

QString NameIndex::suggestionFor(const QString& name) const {
    return nearestWord(name, names_) ? Field::hint(name, names_) : QString();
}

} // namespace lab
