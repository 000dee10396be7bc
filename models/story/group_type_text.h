#pragma once

#include "broker/core/group_type.h"

#include <QCoreApplication>

namespace lab {

/// The words that differ from one type of group to another. Each is a template for filled().
struct GroupTypeText {
    Q_DECLARE_TR_FUNCTIONS(GroupTypeText)

public:
    static GroupTypeText of(GroupType type);

    /// It takes the number of a generation or an epoch.
    QString generation;
    /// It takes the new coordinator, the group, and that number.
    QString takeover;
    /// It tells how long the coordinator waits for a silent member, and takes the session timeout.
    QString sessionWait;
};

} // namespace lab
