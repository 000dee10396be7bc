#pragma once

#include "models/scenario/setup_reader.h"

#include <map>

namespace lab {

/// Fills in the fields that an action describes. Each kind of field has a read() here, so an action that
/// consists of known kinds needs no code for reading.
class ActionFieldReader {
    Q_DECLARE_TR_FUNCTIONS(ActionFieldReader)

public:
    /// `clients` maps each client's name to its table of settings, which also tells consumers from producers.
    ActionFieldReader(const Fields& fields, const Declarations& declared,
                      const std::map<std::string, const SettingTable*>& clients, const KafkaVersion& kafka,
                      std::vector<Diagnostic>& warnings)
        : fields_(fields),
          declared_(declared),
          clients_(clients),
          warnings_(warnings),
          settingsOfClient_(&kafka.consumer) {}

    /// A command may have made clients, topics and groups, so a name that the scenario does not declare is
    /// taken as it is, where the action can do without its declaration.
    void allowNamesFromCommands() { allowsUndeclared_ = true; }

    void required(const char* key, auto& value, const auto&... rules) {
        read(fields_.require(key), value, rules...);
    }

    void optional(const char* key, auto& value, const auto&... rules) {
        if (const std::optional<Field> field = fields_.find(key)) {
            read(*field, value, rules...);
        }
    }

    /// For this kind of field, a key without a value means null.
    void optional(const char* key, std::optional<NullableBytes>& value);

private:
    template <typename Value>
    void read(const Field& field, std::optional<Value>& value, const auto&... rules) {
        read(field, value.emplace(), rules...);
    }

    template <std::integral Number>
    static void read(const Field& field, Number& number, Bounds bounds) {
        number = static_cast<Number>(field.integer(bounds.least, bounds.most));
    }

    static void read(const Field& field, std::string& text) { text = field.text().toStdString(); }
    static void read(const Field& field, double& rate) { rate = field.rate(); }
    static void read(const Field& field, Duration& duration) { duration = field.duration(); }
    static void read(const Field& field, bool& flag) { flag = field.choice({"false", "true"}) == 1; }
    /// The signals that end a process.
    static void read(const Field& field, ProcessSignal& signal);
    static void read(const Field& field, Brokers& brokers);
    static void read(const Field& field, ResetOffsets::Position& position);
    bool mayBeFromCommand(const NameIndex& declared, const QString& name) const {
        return allowsUndeclared_ && !declared.has(name);
    }
    std::string resolve(const NameIndex& declared, const QString& name, const Field& where) const;
    PartitionName resolvePartition(const QString& text, const Field& where) const;

    void read(const Field& field, std::string& name, NameOf kind);
    void read(const Field& field, Target& target) const;
    void read(const Field& field, GroupId& group) const;
    void read(const Field& field, PartitionName& partition) const;
    void read(const Field& field, std::vector<PartitionName>& partitions) const;
    void read(const Field& field, std::vector<std::string>& topics) const;
    /// These are settings of the client that an earlier field has named, or else of consumers.
    void read(const Field& field, ConfigChange& config) const;

    const Fields& fields_;
    const Declarations& declared_;
    const std::map<std::string, const SettingTable*>& clients_;
    std::vector<Diagnostic>& warnings_;
    const SettingTable* settingsOfClient_;
    bool allowsUndeclared_ = false;
};

} // namespace lab
