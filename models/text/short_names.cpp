#include "models/text/short_names.h"

#include "models/text/words.h"

namespace lab {

namespace {

/// The length of the prefix that all names share. The prefix is never a whole name, and never ends inside a
/// word or a number.
qsizetype sharedLength(const QStringList& names) {
    const QString& first = names.front();
    qsizetype shared = first.size();
    for (const QString& name : names) {
        shared = std::min(
            {shared, name.size() - 1, qsizetype{std::ranges::mismatch(first, name).in1 - first.begin()}});
    }
    const auto splitsWord = [&](const QString& name) {
        return name[shared - 1].isLetterOrNumber() && name[shared].isLetterOrNumber() &&
               name[shared - 1].isDigit() == name[shared].isDigit();
    };
    while (shared > 0 && std::ranges::any_of(names, splitsWord)) {
        --shared;
    }
    // Leaving out one or two characters gains nothing, as the ellipsis takes room too.
    return shared > 2 ? shared : 0;
}

} // namespace

ShortNames::ShortNames(const std::vector<std::string>& names, qsizetype shortEnough) {
    if (names.size() < 2 || std::ranges::all_of(names, [=](const std::string& name) {
            return std::ssize(name) <= shortEnough;
        })) {
        return;
    }
    QStringList rests;
    for (const std::string& name : names) {
        rests << toText(name);
    }
    prefix_ = rests.front().first(sharedLength(rests));
    for (QString& rest : rests) {
        rest.remove(0, prefix_.size());
        std::ranges::reverse(rest);
    }
    suffix_ = toText(names.front()).last(sharedLength(rests));
}

ShortNames ShortNames::ofTopics(const Names& names) {
    std::vector<std::string> topics;
    for (std::size_t index = 0; index < names.topics.size(); ++index) {
        if (const std::string& topic = names.topics[idAt<TopicId>(index)]; !isReservedTopic(topic)) {
            topics.push_back(topic);
        }
    }
    return ShortNames(topics);
}

QString ShortNames::of(const std::string& name) const {
    QString text = toText(name);
    if (!text.startsWith(prefix_) || !text.endsWith(suffix_) ||
        text.size() <= prefix_.size() + suffix_.size()) {
        return text;
    }
    return (prefix_.isEmpty() ? "" : "…") + text.mid(prefix_.size()).chopped(suffix_.size()) +
           (suffix_.isEmpty() ? "" : "…");
}

QString ShortNames::of(const PartitionName& partition) const {
    return filled("%1-%2", of(partition.topic), partition.partition);
}

QString ShortNames::pattern() const {
    return prefix_.isEmpty() && suffix_.isEmpty() ? QString() : prefix_ + "…" + suffix_;
}

} // namespace lab
