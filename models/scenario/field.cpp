#include "models/scenario/field.h"

#include "broker/core/contains.h"
#include "broker/core/names.h"
#include "models/scenario/limits.h"
#include "models/text/durations.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

#include <QRegularExpression>

#include <cmath>

namespace lab {

QString Field::text() const {
    if (node_->kind == YamlNode::Kind::Null) {
        fail(filled(tr("%1 has no value"), label_));
    }
    if (node_->kind != YamlNode::Kind::Scalar) {
        fail(filled(tr("%1 must be a single value, not a list or a map"), label_));
    }
    return node_->text;
}

std::string Field::name() const {
    static const QRegularExpression unprintable(R"([\p{Cc}\p{Zl}\p{Zp}\x{FFFD}-\x{FFFF}])");
    const QString name = text().trimmed();
    if (name.isEmpty() || name.size() > limits::kNameLength) {
        fail(filled(tr("%1 must have 1 to %2 characters"), label_, limits::kNameLength));
    }
    if (name.contains(unprintable)) {
        fail(filled(tr("%1 must be on one line, without control characters"), label_));
    }
    return name.toStdString();
}

std::string Field::topicName() const {
    if (!isTopicName(name())) {
        fail(filled(tr("Kafka allows only a-z, A-Z, 0-9, '.', '_' and '-' in a topic's name, not \"%1\""),
                    name()));
    }
    return name();
}

void Field::refuseFullWidthCommas() const {
    if (text().contains(u'，') || text().contains(u'、')) {
        fail(filled(tr("\"%1\" has a full-width comma; separate names with \",\""), text()));
    }
}

std::int64_t Field::integer(std::int64_t minimum, std::int64_t maximum) const {
    bool isInteger = false;
    const qint64 value = text().toLongLong(&isInteger);
    if (!isInteger || value < minimum || value > maximum) {
        fail(filled(tr("%1 must be a whole number from %2 to %3, not \"%4\""), label_, minimum, maximum,
                    text()));
    }
    return value;
}

std::int32_t Field::count(std::int64_t minimum, std::int64_t maximum) const {
    return static_cast<std::int32_t>(integer(minimum, maximum));
}

std::uint64_t Field::seed() const {
    return static_cast<std::uint64_t>(integer(0, std::numeric_limits<std::int64_t>::max()));
}

double Field::rate() const {
    bool isNumber = false;
    const double value = text().toDouble(&isNumber);
    const bool isInRange = value == 0 || (value >= limits::kLowestRate && value <= limits::kRate);
    if (!isNumber || !isInRange) {
        fail(filled(tr("%1 must be a number of records a second, from 0 to %2, not \"%3\""), label_,
                    static_cast<std::int64_t>(limits::kRate), text()));
    }
    return value;
}

double Field::ratio() const {
    bool isNumber = false;
    const double value = text().toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < 0 || value > 1) {
        fail(filled(tr("%1 must be a number from 0 to 1, not \"%2\""), label_, text()));
    }
    return value;
}

Duration Field::duration() const {
    const std::optional<Duration> value = parseDuration(text());
    if (!value) {
        fail(filled(tr("%1 must be a time with its unit, such as 500ms, 20s or 1m30s, not \"%2\""), label_,
                    text()));
    }
    if (*value > limits::kDuration) {
        fail(filled(tr("%1 is beyond the limit of %2"), label_, limits::kDuration));
    }
    return *value;
}

std::size_t Field::choice(const QStringList& choices) const {
    const std::optional<qsizetype> found = findLoosely(text(), choices);
    if (!found) {
        fail(filled(tr("%1 cannot be \"%2\". %3"), label_, text(), hint(text(), choices)));
    }
    return static_cast<std::size_t>(*found);
}

std::string Field::oneOf(const std::vector<std::string>& names) const {
    QStringList choices;
    for (const std::string& name : names) {
        choices << toText(name);
    }
    return names[choice(choices)];
}

std::vector<Field> Field::list(std::int64_t maximumSize) const {
    if (node_->kind != YamlNode::Kind::List) {
        fail(filled(tr("%1 must be a list: [a, b], or one item a line, each after a dash"), label_));
    }
    if (std::ssize(node_->items) > maximumSize) {
        fail(filled(tr("%1 has %3 more than the limit of %2 entries"), label_, maximumSize,
                    std::ssize(node_->items) - maximumSize));
    }
    const QString label = filled(tr("an entry of %1"), label_);
    std::vector<Field> items;
    items.reserve(node_->items.size());
    for (const YamlNode& item : node_->items) {
        items.emplace_back(label, item);
    }
    return items;
}

Brokers Field::replicas(std::int64_t brokerCount) const {
    Brokers replicas;
    for (const Field& item : list(limits::kBrokers)) {
        const BrokerId broker{Field(tr("a replica's broker"), item.node()).count(0, brokerCount - 1)};
        if (contains(replicas, broker)) {
            item.fail(filled(tr("broker %1 is listed twice for one partition"), broker));
        }
        replicas.push_back(broker);
    }
    if (replicas.empty()) {
        fail(tr("a partition needs at least one replica"));
    }
    return replicas;
}

QString Field::hint(const QString& word, const QStringList& candidates) {
    constexpr qsizetype kFewEnoughToList = 12;
    // A ratio or a time of day starts with a digit, and a key does not.
    static const QRegularExpression keyWithValue(R"(^\s*[^\d\s].*[:：=])");
    if (word.contains(keyWithValue)) {
        return tr("Write \"key: value\", with a plain colon and a space after it.");
    }
    if (const std::optional<QString> nearest = nearestWord(word, candidates)) {
        return filled(tr("Did you mean %1?"), *nearest);
    }
    if (candidates.isEmpty() || candidates.size() > kFewEnoughToList) {
        return {};
    }
    return filled(tr("The choices are: %1."), candidates.join(tr(", ")));
}

Fields::Fields(const Field& map, QStringList keys)
    : map_(map), keys_(std::move(keys)), values_(keys_.size()) {
    requireMap(map);
    for (std::size_t index = 0; index < map.node().keys.size(); ++index) {
        const Field key(tr("a key"), map.node().keys[index]);
        const std::optional<qsizetype> known = findLoosely(key.text(), keys_);
        if (!known) {
            // Between braces, YAML reads whatever follows an unquoted comma as another key.
            const bool isCutOff = index > 0 && map.node().items[index].kind == YamlNode::Kind::Null &&
                                  key.node().line == map.node().items[index - 1].line;
            key.fail(filled(tr("unknown key \"%1\" in %2. %3"), key.text(), map.label(),
                            isCutOff ? Words::sentences(Field::hint(key.text(), keys_),
                                                        tr("A text with a comma needs quotes."))
                                     : Field::hint(key.text(), keys_)));
        }
        if (values_[*known] != nullptr) {
            key.fail(
                filled(tr("%1 is given twice; it is also on line %2"), keys_[*known], values_[*known]->line));
        }
        values_[*known] = &map.node().items[index];
    }
}

std::optional<Field> Fields::find(const QString& key) const {
    const YamlNode* value = values_[keys_.indexOf(key)];
    return value == nullptr || value->kind == YamlNode::Kind::Null ? std::nullopt
                                                                   : std::optional(Field(key, *value));
}

Field Fields::require(const QString& key) const {
    const std::optional<Field> field = find(key);
    if (!field) {
        map_.fail(filled(tr("%1 needs a value for %2"), map_.label(), key));
    }
    return *field;
}

std::optional<Field> Fields::peek(const Field& map, const QString& key) {
    requireMap(map);
    for (std::size_t index = 0; index < map.node().keys.size(); ++index) {
        if (looseForm(map.node().keys[index].text) == key) {
            return Field(key, map.node().items[index]);
        }
    }
    return std::nullopt;
}

void Fields::requireMap(const Field& map) {
    if (map.node().kind != YamlNode::Kind::Map) {
        map.fail(filled(tr("%1 must be made of \"key: value\" pairs, with a space after each colon"),
                        map.label()));
    }
}

} // namespace lab
