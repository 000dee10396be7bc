#pragma once

#include "models/scenario/setup_reader.h"

#include <map>
#include <vector>

namespace lab {

/// Reads a scenario's actions, and checks them against its setup.
class ActionReader {
    Q_DECLARE_TR_FUNCTIONS(ActionReader)

public:
    ActionReader(const Setup& setup, const Declarations& declared, std::vector<Diagnostic>& warnings);

    /// In order of time; those of one moment keep their order.
    std::vector<TimedAction> read(const Field& list);

private:
    /// A client as the actions so far have left it.
    struct ClientState {
        Scope scope = Scope::Consumer;
        Config config;
    };

    static Field requireEarly(const Field& action, const QString& key);
    Action readAction(const Field& field);
    Target readTarget(const Field& field) const;
    std::string readClient(const Field& field) const;

    Signal readSignal(Verb verb, const Field& field) const;
    LinkChange readLinkChange(Verb verb, const Field& field) const;
    Produce readProduce(const Field& field) const;
    Reconfigure readSet(const Field& field);
    /// About those of a consumer's settings that its group protocol passes over from this action on.
    void warnOfIdleSettings(const Config& before, const Config& after, const Field& action);
    AddPartitions readAddPartitions(const Field& field);
    Reassign readReassign(const Field& field) const;
    ResetOffsets readResetOffsets(const Field& field) const;
    Assign readAssign(const Field& field) const;

    const Declarations& declared_;
    std::vector<Diagnostic>& warnings_;
    std::map<std::string, ClientState> clients_;
    ControllerMode mode_;
    std::map<std::string, Declarations::TopicSize> topicSizes_;
    std::int64_t partitions_ = 0;
    std::int64_t replicas_ = 0;
};

} // namespace lab
