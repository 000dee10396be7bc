#include "models/evidence/paste/paste_draft.h"

#include "models/text/words.h"

namespace lab {

GroupTables& PasteDraft::group(const QString& name) {
    constexpr const char* kMadeUpName = "pasted";
    const auto [entry, isNew] = groups.try_emplace({name.isEmpty() ? kMadeUpName : name.toStdString()});
    if (isNew && name.isEmpty()) {
        assumptions << filled(tr("The text does not name the group, so it is called \"%1\"."), kMadeUpName);
    }
    return entry->second;
}

QString PasteDraft::topicOfOutput(int line) const {
    if (namedTopic.isEmpty() && !givenTopic) {
        throw InputError({line, tr("the text does not say which topic this is about; give the topic "
                                   "(--topic), or add the lines above it")});
    }
    return namedTopic.isEmpty() ? toText(*givenTopic) : namedTopic;
}

} // namespace lab
