#pragma once

#include "broker/core/group_type.h"

#include <QCoreApplication>

namespace lab {

/// The words that differ from one type of group to another. Each is a template for filled().
struct GroupTypeText {
    Q_DECLARE_TR_FUNCTIONS(GroupTypeText)

public:
    static GroupTypeText of(GroupType type);

    /// The protocol that the members speak.
    QString protocol;
    /// %1 is the number of a generation or an epoch.
    QString generation;
    /// %1 is the new coordinator, %2 the group, and %3 the number of its generation or epoch.
    QString takeover;
    /// Says how long the coordinator waits for a silent member. %1 is the session timeout.
    QString sessionWait;
    /// The setting that limits the number of members.
    const char* maxSizeKey = nullptr;
};

} // namespace lab
