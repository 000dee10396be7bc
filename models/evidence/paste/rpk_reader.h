#pragma once

#include "models/evidence/paste/paste_draft.h"
#include "models/evidence/paste/pasted_text.h"

namespace lab {

/// Reads the names and values that rpk prints above its tables. TableReader reads the tables themselves.
class RpkReader {
public:
    RpkReader(PastedText& text, PasteDraft& draft) : text_(text), draft_(draft) {}

    /// Consumes the next lines if they are the summary of a group or a topic, or a topic's settings, and
    /// returns whether it did. Throws InputError.
    bool read();

private:
    struct Summary {
        QHash<QString, QString> values;
        int lines = 0;
    };

    bool readGroupSummary();
    bool readTopicSummary();
    bool readSettings();
    /// Collects the next lines without consuming them, for as long as each is one of `names` followed by its
    /// value.
    Summary summaryAhead(const QStringList& names) const;

    PastedText& text_;
    PasteDraft& draft_;
};

} // namespace lab
