#pragma once

#include "models/evidence/paste/paste_draft.h"
#include "models/evidence/paste/pasted_text.h"

namespace lab {

/// Reads the names and values that rpk prints above its tables, which TableReader reads.
class RpkReader {
public:
    RpkReader(PastedText& text, PasteDraft& draft) : text_(text), draft_(draft) {}

    /// Takes the next lines if they are a group's summary, a topic's, or a topic's settings, and says so.
    /// Throws InputError.
    bool read();

private:
    struct Summary {
        QHash<QString, QString> values;
        int lines = 0;
    };

    bool readGroupSummary();
    bool readTopicSummary();
    bool readSettings();
    /// The values of the next lines, as long as each has one of the names and nothing but its value.
    Summary summaryAhead(const QStringList& names) const;

    PastedText& text_;
    PasteDraft& draft_;
};

} // namespace lab
