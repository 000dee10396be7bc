#pragma once

#include "models/evidence/paste/group_tables.h"
#include "models/evidence/paste/topic_descriptions.h"
#include "models/io/errors.h"

namespace lab {

/// What the readers of the several tools have found in a text so far.
struct PasteDraft {
    std::map<GroupId, GroupTables> groups;
    TopicDescriptions topics;
    std::set<BrokerId> liveBrokers;

    /// The topic that the user has given, for output that names none.
    std::optional<std::string> givenTopic;
    /// The group and topic that the last command, warning or summary named. They apply to tables that name
    /// none.
    QString namedGroup;
    QString namedTopic;
    bool isAboutShareGroups = false;
    bool hasKafka4Output = false;

    QStringList assumptions;
    /// Output that was recognised, but is not read, and why.
    std::vector<Diagnostic> unread;
    /// Lines that stand among a tool's output, but are no part of it.
    std::vector<int> strayLines;

    /// The group of that name, or one with a made-up name if it is empty.
    GroupTables& group(const QString& name);
    /// The topic to use for output that names none. Throws InputError at `line` if no topic is known.
    QString topicOfOutput(int line) const;

    Q_DECLARE_TR_FUNCTIONS(PasteDraft)
};

} // namespace lab
