#include "models/homework/homework.h"

#include "models/io/errors.h"
#include "models/text/words.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <optional>

namespace lab {

namespace {

using EntriesById = std::map<QString, std::map<QString, QString>>;

EntriesById readEntriesById(const std::optional<Field>& field) {
    EntriesById all;
    if (!field) {
        return all;
    }
    constexpr std::size_t kMostIds = 200;
    Fields::requireMap(*field);
    if (field->node().keys.size() > kMostIds) {
        field->fail(
            filled(Homework::tr("%1 has more than the limit of %2 entries"), field->label(), kMostIds));
    }
    for (std::size_t item = 0; item < field->node().keys.size(); ++item) {
        const Field entries(toText(Field(field->label(), field->node().keys[item]).name()),
                            field->node().items[item]);
        Fields::requireMap(entries);
        std::map<QString, QString>& own = all[entries.label()];
        for (std::size_t entry = 0; entry < entries.node().keys.size(); ++entry) {
            const QString& key = entries.node().keys[entry].text;
            own[key] = Field(key, entries.node().items[entry]).text();
        }
    }
    return all;
}

QJsonObject entriesAsJson(const EntriesById& all) {
    QJsonObject json;
    for (const auto& [id, entries] : all) {
        QJsonObject own;
        for (const auto& [key, value] : entries) {
            own[key] = value;
        }
        json[id] = own;
    }
    return json;
}

} // namespace

Homework Homework::parse(const QString& text) {
    const YamlNode tree = parseYaml(text);
    const Field root(tr("the homework"), tree);
    Fields::requireMap(root);
    const std::optional<Field> version = Fields::peek(root, "version");
    const std::optional<Field> student = Fields::peek(root, "student");
    if (!version || !student) {
        throw InputError(tr("this is not homework, as it lacks a version or a student"));
    }
    if (version->text() != toText(kVersion)) {
        version->fail(filled(tr("this release reads only homework of version %1"), kVersion));
    }
    return {student->text().simplified(), readEntriesById(Fields::peek(root, "predictions")),
            readEntriesById(Fields::peek(root, "solutions"))};
}

QByteArray Homework::json() const {
    return QJsonDocument(QJsonObject{{"version", kVersion},
                                     {"student", student},
                                     {"predictions", entriesAsJson(predictions)},
                                     {"solutions", entriesAsJson(solutions)}})
        .toJson();
}

} // namespace lab
