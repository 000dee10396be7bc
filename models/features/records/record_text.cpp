#include "models/features/records/record_text.h"

#include "broker/kafka/coordinator/share/share_state_records.h"
#include "models/features/offsets/offsets_topic.h"
#include "models/text/words.h"

namespace lab {

RecordText RecordText::ofShareState(const Record& record, const Names& names) {
    const ShareStateRecord decoded = ShareStateRecord::decode(record);
    const QString key = filled("[%1, %2]", decoded.key.group, names.partition(decoded.key.partition));
    if (!decoded.state) {
        return {key, tr("null")};
    }
    const std::optional<Offset> start = decoded.state->startOffset;
    QStringList parts{start ? filled(tr("start %1"), *start) : tr("no start offset")};
    for (const auto& [from, to, state, deliveries] : decoded.state->batches) {
        parts << filled("%1..%2 %3 ×%4", from, to - 1, nameOf(state), deliveries);
    }
    return {key, Words::list(parts)};
}

RecordText RecordText::of(TopicId topic, const Record& record, const Names& names) {
    if (topic == kShareStateTopic) {
        return ofShareState(record, names);
    }
    if (topic == kOffsetsTopic) {
        const OffsetsRow decoded = OffsetsTopic::describe(0, record);
        return {decoded.key, decoded.value};
    }
    const auto shorten = [](const NullableBytes& bytes) {
        constexpr std::size_t kLongestShown = 400;
        return bytes ? toText(bytes->substr(0, kLongestShown)).simplified() : tr("null");
    };
    return {shorten(record.key()), shorten(record.value())};
}

} // namespace lab
