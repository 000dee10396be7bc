#pragma once

#include "broker/core/ids.h"
#include "broker/core/time.h"
#include "models/scenario/yaml_tree.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>
#include <string>
#include <vector>

namespace lab {

/// A value in a scenario file, with the name that it has there. Each accessor either returns the wanted type,
/// or throws an InputError that says what was expected.
class Field {
    Q_DECLARE_TR_FUNCTIONS(Field)

public:
    Field(QString label, const YamlNode& node) : label_(std::move(label)), node_(&node) {}

    const QString& label() const { return label_; }
    const YamlNode& node() const { return *node_; }
    [[noreturn]] void fail(const QString& cause) const { node_->fail(cause); }

    /// Exactly as written.
    QString text() const;
    /// Text that can stand in a label: trimmed, short and on one line.
    std::string name() const;
    /// A name that Kafka allows for a topic.
    std::string topicName() const;
    /// Fails if the text looks like several names separated by full-width (Chinese) commas.
    void refuseFullWidthCommas() const;
    std::int64_t integer(std::int64_t minimum, std::int64_t maximum) const;
    std::int32_t count(std::int64_t minimum, std::int64_t maximum) const;
    std::uint64_t seed() const;
    double rate() const;
    /// From 0 to 1.
    double ratio() const;
    Duration duration() const;
    Instant time() const { return kStart + duration(); }
    /// The position of the value among the choices.
    std::size_t choice(const QStringList& choices) const;
    /// The name that the value stands for, as that is spelled in `names`.
    std::string oneOf(const std::vector<std::string>& names) const;
    std::vector<Field> list(std::int64_t maximumSize) const;
    /// The brokers of one partition, in a cluster of `brokerCount` brokers.
    Brokers replicas(std::int64_t brokerCount) const;

    /// "Did you mean x?", or else a list of the candidates.
    static QString hint(const QString& word, const QStringList& candidates);

private:
    QString label_;
    const YamlNode* node_;
};

/// A map with known keys, which may be spelled loosely. Unknown and repeated keys are errors.
class Fields {
    Q_DECLARE_TR_FUNCTIONS(Fields)

public:
    Fields(const Field& map, QStringList keys);

    /// Empty if the key is missing or has no value.
    std::optional<Field> find(const QString& key) const;
    Field require(const QString& key) const;
    bool has(const QString& key) const { return values_[keys_.indexOf(key)] != nullptr; }

    /// Reads one key without checking the others, for when it decides which others are allowed.
    static std::optional<Field> peek(const Field& map, const QString& key);
    static void requireMap(const Field& map);

private:
    Field map_;
    QStringList keys_;
    std::vector<const YamlNode*> values_;
};

} // namespace lab
