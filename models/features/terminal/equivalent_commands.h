#pragma once

#include "models/run/snapshot.h"

namespace lab {

/// Writes the commands that would do at a prompt what a form or a button does. The lab's terminal takes them
/// all.
class EquivalentCommands {
public:
    explicit EquivalentCommands(const Snapshot& snapshot) : snapshot_(snapshot) {}

    /// For all that `changed` adds to `present`: topics, their settings, clients and actions. Empty if no
    /// command does any of it.
    QString ofChange(const Scenario& present, const Scenario& changed) const;
    /// Empty for an action that no command does, such as cutting a link.
    QString of(const Action& action) const;
    /// `consumer` has its group's topics and settings filled in.
    QString of(const GroupId& group, const ConsumerSpec& consumer) const;
    QString of(const ProducerSpec& producer) const;

private:
    static QStringList ofTopics(const Setup& present, const Setup& changed);
    QStringList ofClients(const Setup& present, const Setup& changed) const;
    QString ofSignal(const Signal& signal) const;
    QString ofBurst(const Produce& burst) const;
    /// The option's name under the scenario's version, and a word for each setting.
    QString settingsOption(const char* nameInKafka3, const Config& config) const;

    const Snapshot& snapshot_;
};

/// A client's settings as Java takes them, with assignors by their class names.
Config javaSettingsOf(Config config);

} // namespace lab
