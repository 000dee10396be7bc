#pragma once

#include "models/findings/finding.h"
#include "models/io/json_values.h"

#include <QCoreApplication>
#include <QString>

namespace lab {

/// Findings for the terminal and for scripts.
class FindingsReport {
    Q_DECLARE_TR_FUNCTIONS(FindingsReport)

public:
    /// A numbered list under a heading, or a line that says that there are none.
    static QString text(const Findings& findings);
    static ReportJson json(const Findings& findings);
};

} // namespace lab
