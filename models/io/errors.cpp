#include "models/io/errors.h"

#include "models/text/words.h"

namespace lab {

QString Diagnostic::describe(const QString& file) const {
    const QString located = line > 0 ? filled(tr("line %1: %2"), line, cause) : cause;
    return file.isEmpty() ? located : filled(tr("%1: %2"), file, located);
}

} // namespace lab
