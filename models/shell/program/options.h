#pragma once

#include "broker/kafka/config/kafka_version.h"

#include <QStringList>

#include <map>
#include <optional>

namespace lab::shell {

/// An option of one of Kafka's tools. Names are given without their dashes.
struct Option {
    const char* name = "";
    /// What the help calls its value. It is empty for a flag, and in brackets if the value may be left out.
    const char* value = "";
    const char* help = "";
    /// Its only name in Kafka 3. Kafka 4 takes that too, with a warning.
    const char* formerName = nullptr;
    /// A second name that only Kafka 3 has.
    const char* removedName = nullptr;
    bool isOfAdminClient = false;

    QString nameUnder(const KafkaVersion& kafka) const {
        return formerName != nullptr && !kafka.hasReworkedTools ? formerName : name;
    }
};

struct OptionTable {
    std::vector<Option> known;
    /// The options that Kafka's tool has, and the lab's has not.
    QStringList lacking;
    /// For an action such as "describe", the options that mean nothing without it.
    std::map<QString, QStringList> onlyWith;
};

/// The options that a tool was given, read as Kafka's tools read them: with one dash or two, with or without
/// "=", and cut short wherever that is unambiguous. Functions throw Failure, in the words of Kafka's tools.
/// Kafka: CommandLineUtils, over JOpt Simple.
class Options {
public:
    Options() = default;
    Options(const OptionTable& table, const QStringList& words, const KafkaVersion& kafka);

    // An option is always asked for by its newest name.
    bool has(const QString& name) const { return values_.contains(name); }
    QStringList all(const QString& name) const;
    /// Empty if the option is missing, or has no value.
    std::optional<QString> find(const QString& name) const;
    QString require(const QString& name) const;
    std::optional<std::int64_t>
    findNumber(const QString& name, std::int64_t least = std::numeric_limits<std::int64_t>::min(),
               std::int64_t most = std::numeric_limits<std::int64_t>::max()) const;
    /// Those of `names` that were given.
    QStringList among(const QStringList& names) const;

    /// Returns the one of `actions` that was given.
    QString requireOneOf(const QStringList& actions, const QString& otherwise) const;
    /// Fails if `name` was given with any of `others`.
    void refuseTogether(const QString& name, const QStringList& others) const;

    /// The former names that were used where they are deprecated, each with its successor.
    const std::vector<std::pair<QString, QString>>& deprecated() const { return deprecated_; }
    /// The words that belong to no option.
    const QStringList& operands() const { return operands_; }

private:
    const Option& resolve(const OptionTable& table, const QString& given, const KafkaVersion& kafka);

    std::map<QString, QStringList> values_;
    std::vector<std::pair<QString, QString>> deprecated_;
    QStringList operands_;
};

/// Reads a whole number as Java would. Throws Failure, which names `what`.
std::int64_t numberIn(const QString& text, const QString& what, std::int64_t least, std::int64_t most);
/// The same for a number that fits a Java int.
std::int32_t intIn(const QString& text, const QString& what);

} // namespace lab::shell
