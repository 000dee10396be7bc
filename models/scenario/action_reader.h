#pragma once

#include "models/scenario/setup_reader.h"

#include <map>
#include <set>
#include <vector>

namespace lab {

/// Reads a scenario's actions, and checks them against its setup.
class ActionReader {
    Q_DECLARE_TR_FUNCTIONS(ActionReader)

public:
    ActionReader(const Setup& setup, const Declarations& declared, std::vector<Diagnostic>& warnings);

    /// Returns the actions in order of time; those of one moment keep their order.
    std::vector<TimedAction> read(const Field& list);

private:
    static Field requireEarly(const Field& action, const QString& key);
    Action readAction(const Field& field);

    // Some actions have rules beyond those of their single fields.
    void check(const Signal& signal, const Field& action, const Fields& fields) const;
    void check(const PowerCut& cut, const Field& action, const Fields& fields) const;
    static void check(const LinkChange& change, const Field& action, const Fields& fields);
    void check(const Reconfigure& change, const Field& action, const Fields& fields);
    void check(const RollingRestart& restart, const Field& action, const Fields& fields);
    void check(const TypeText& typed, const Field& action, const Fields& fields);
    void check(const ResetOffsets& reset, const Field& action, const Fields& fields) const;
    void check(const AddPartitions& growth, const Field& action, const Fields& fields);
    /// Checks the settings that the client has after the change, and remembers them.
    void applyChange(const std::string& client, const ConfigChange& change, const Field& action,
                     const Fields& fields);
    /// Warns of each setting of a consumer that its group protocol ignores from this action on.
    void warnOfIgnoredSettings(const Config& before, const Config& after, const Field& action);

    const Declarations& declared_;
    std::vector<Diagnostic>& warnings_;
    /// For each client, the table of consumer or producer settings that applies to it.
    std::map<std::string, const SettingTable*> clients_;
    /// Each client's settings, as the actions so far have left them.
    std::map<std::string, Config> configs_;
    std::set<std::string> shareConsumers_;
    const Setup& setup_;
    const KafkaVersion& kafka_;
    ControllerMode mode_;
    std::map<std::string, Declarations::TopicSize> topicSizes_;
    std::int64_t partitions_ = 0;
    std::int64_t replicas_ = 0;
    std::int64_t restarts_ = 0;
    bool hasCommands_ = false;
};

} // namespace lab
