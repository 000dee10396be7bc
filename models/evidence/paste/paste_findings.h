#pragma once

#include "models/evidence/paste/paste.h"
#include "models/findings/finding.h"

#include <QCoreApplication>
#include <QStringList>

namespace lab {

/// Finds what an operator would want pointed out in a paste.
class PasteFindings {
    Q_DECLARE_TR_FUNCTIONS(PasteFindings)

public:
    /// The evidence has the lines of the pasted text, and no file.
    static Findings of(const Paste& paste);
    /// What is under way or unusual, but no trouble.
    static QStringList remarksOn(const Paste& paste);
};

} // namespace lab
