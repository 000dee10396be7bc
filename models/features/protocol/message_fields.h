#pragma once

#include "broker/kafka/protocol/messages.h"
#include "models/features/protocol/message_text.h"
#include "models/text/words.h"

namespace lab {

/// Takes the fields that a message describes, and puts each kind of value into Kafka's words, whatever the
/// user's language.
class MessageFields {
public:
    explicit MessageFields(const Names& names) : names_(names) {}

    void operator()(const auto& name, const auto&... parts) {
        fields_.push_back({text(name), (QString() + ... + text(parts))});
    }
    std::vector<MessageText::Field> take() { return std::move(fields_); }

    static QString text(const char* words) { return words; }
    static QString text(std::string_view words) { return toText(words); }
    static QString text(const std::string& words) { return toText(words); }
    static QString text(std::same_as<bool> auto flag) { return flag ? "true" : "false"; }
    static QString text(OneOf<std::int16_t, std::int32_t, std::int64_t, std::size_t> auto number) {
        return QString::number(number);
    }
    static QString text(Duration duration) { return QString::number(duration.count()); }
    static QString text(ErrorCode error) { return toText(nameOf(error)); }
    static QString text(const MemberId& member) { return member.value.empty() ? R"("")" : toText(member); }
    static QString text(const RecordBatch& batch);
    static QString text(const std::vector<StoredBatch>& batches);
    QString text(TopicId topic) const { return toText(names_.topics[topic]); }
    QString text(TopicPartition partition) const { return toText(names_.partition(partition)); }
    QString text(const PartitionOffset& position) const;
    /// Partitions with consecutive numbers are shortened to a run, as in first-0..2.
    QString text(const Partitions& partitions) const;

    template <typename Tag, typename Value>
    static QString text(const Id<Tag, Value>& id) {
        return toText(id);
    }

    template <typename Value>
    QString text(const std::optional<Value>& value) const {
        return value ? text(*value) : "null";
    }

    template <std::ranges::range Values>
        requires(!std::convertible_to<Values, std::string_view>)
    QString text(const Values& values) const {
        QStringList items;
        for (const auto& value : values) {
            items << text(value);
        }
        return listOf(items);
    }

private:
    static QString listOf(const QStringList& items) {
        return items.isEmpty() ? "[]" : Words::untranslatedList(items);
    }

    const Names& names_;
    std::vector<MessageText::Field> fields_;
};

} // namespace lab
