#include "models/features/records/record_text.h"

#include "models/features/offsets/offsets_topic.h"
#include "models/text/words.h"

namespace lab {

RecordText RecordText::of(TopicId topic, const Record& record) {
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
