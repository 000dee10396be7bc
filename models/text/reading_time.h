#pragma once

#include "broker/core/time.h"

#include <QString>

namespace lab {

/// How long a text has to stay on view for a class to read it.
Duration readingTimeOf(const QString& text);

/// Whether they differ only in their figures, as two moments of a countdown do, so that whoever has read the
/// one need not read the other.
bool readAlike(const QString& one, const QString& other);

} // namespace lab
