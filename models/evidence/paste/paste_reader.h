#pragma once

#include "models/evidence/paste/kafka_topics_reader.h"
#include "models/evidence/paste/kcat_reader.h"
#include "models/evidence/paste/rpk_reader.h"
#include "models/evidence/paste/table_reader.h"

namespace lab {

/// Finds the output of Kafka's tools in a text, among prompts, warnings and prose.
///
/// PastedText cleans the lines up. Each is then offered to the reader of each tool, and these put what they
/// find into a PasteDraft.
class PasteReader {
    Q_DECLARE_TR_FUNCTIONS(PasteReader)

public:
    /// `topic` is used for output that names no topic. Throws InputError, which names the line.
    static Paste read(const QString& text, const std::optional<std::string>& topic = std::nullopt);

private:
    PasteReader(const QString& text, const std::optional<std::string>& topic);

    void readNext();
    bool readWarning();
    bool readCommand();
    bool readEllipsis();
    bool readJson();

    Paste finish() const;
    void mergeGroups(Paste& paste) const;
    void reportUnread(Paste& paste) const;
    [[noreturn]] void refuseEmptyText() const;

    PastedText text_;
    PasteDraft draft_;
    TableReader tables_{text_, draft_};
    KafkaTopicsReader kafkaTopics_{text_, draft_};
    KcatReader kcat_{text_, draft_};
    RpkReader rpk_{text_, draft_};
    bool hasJson_ = false;
};

} // namespace lab
