#pragma once

#include "models/evidence/paste/paste.h"

#include <QCoreApplication>

namespace lab {

/// "first-0..2, first-6", cut short if it is long.
QString listOfPartitions(const std::vector<PartitionName>& partitions);

/// Finds what an operator would want pointed out in a paste, such as idle members or offline partitions.
class PasteFindings {
    Q_DECLARE_TR_FUNCTIONS(PasteFindings)

public:
    static QStringList of(const Paste& paste);

private:
    // Each is empty unless there is something to say.
    static QString idleMembers(const GroupId& id, const PastedGroup& group);
    static QString skew(const GroupId& id, const PastedGroup& group);
    static QString unownedLag(const GroupId& id, const PastedGroup& group, const Paste& paste);
    static QStringList replication(const Paste& paste);
};

} // namespace lab
