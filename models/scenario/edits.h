#pragma once

#include "models/scenario/part.h"

#include <string>

// Changes to a scenario that keep it consistent.

namespace lab {

/// The action goes after any others of the same moment.
void addAction(Scenario& scenario, Instant at, Action action);

/// Adds a clean close of the node, and a start as soon as the close is over.
void addRestart(Scenario& scenario, Instant at, const std::string& node);

/// The replacement goes after any other actions of its moment.
void replaceAction(Scenario& scenario, std::size_t index, TimedAction replacement);

/// Adds consumers to one of the scenario's groups, or removes its last ones.
void resizeGroup(Scenario& scenario, GroupSpec& group, std::size_t consumers);

/// Adds another process of the same program, with that transactional id, which starts at `start`. The copy of
/// a consumer is a member of its own.
void addCopyOfClient(Setup& setup, const std::string& client, const std::string& name,
                     const TransactionalId& id, Instant start);
/// Gives all of the group's consumers this one strategy, with its protocol, for the whole run. A share
/// group has no choice of strategy, and stays as it is.
void setStrategy(Scenario& scenario, GroupSpec& group, const Assignor& strategy);

/// Makes the group a share group or a consumer group. It keeps where the group starts to read, and drops
/// whatever the new type does not have.
void setGroupType(Scenario& scenario, GroupSpec& group, bool isShare);
/// Takes away the settings with which the group's consumers would not start under KIP-848.
void eraseRefusedClassicSettings(Scenario& scenario, GroupSpec& group);
/// Takes a key out of the settings of the group's consumers, and out of the actions that set it for them.
void eraseOwnSetting(Scenario& scenario, GroupSpec& group, std::string_view key);

/// Makes the state at time 0 consistent again, after topics, brokers or subscriptions have changed.
void trimStartState(Setup& setup);

/// Null if the group's consumers do not all start out preferring the same strategy.
const Assignor* preferredStrategy(const KafkaVersion& kafka, const GroupSpec& group);

/// The prefix with the lowest number that no client, topic or group has: "C3". The names in `running` are
/// avoided too, because real members are not in the setup.
std::string unusedName(const Setup& setup, const std::string& prefix, const Names& running = {});

} // namespace lab
