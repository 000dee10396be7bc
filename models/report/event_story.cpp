#include "models/report/event_story.h"

#include "models/story/event_filter.h"

#include <utility>
#include <variant>

namespace lab {

namespace {

constexpr std::int64_t kShortestFold = 8;

} // namespace

QString EventStory::tellNew(const EventLog& events, const Names& names) {
    const EventText text(names);
    QString lines;
    for (; told_ < events.size(); ++told_) {
        const Event& event = events[told_];
        if (!passes(EventFilter::KeyEvents, event)) {
            continue;
        }
        const QString line = filled("%1  %2\n", Words::clock(event.at), text.of(event));
        if (isRepeat(event, text)) {
            heldBack_ += ++folded_ < kShortestFold ? line : QString();
            foldEnd_ = event.at;
        } else {
            lines += finish() + line;
        }
    }
    return lines;
}

QString EventStory::finish() {
    const QString held = std::exchange(heldBack_, {});
    const std::int64_t count = std::exchange(folded_, 0);
    return count < kShortestFold ? held
                                 : filled(tr("        … %1 more events like those above, until %2"), count,
                                          Words::clock(foldEnd_)) +
                                       '\n';
}

/// An event is told twice, so that the reader sees it come back. Only its generation may differ.
bool EventStory::isRepeat(const Event& event, const EventText& text) {
    constexpr Duration kMemory = std::chrono::minutes(15);
    if (event.as<event::ActionTaken>() != nullptr) {
        mentions_.clear();
        return false;
    }
    Event alike = event;
    if (auto* change = std::get_if<event::GroupStateChanged>(&alike.body)) {
        change->generation = {};
    }
    Mentions& mentions = mentions_[text.of(alike)];
    mentions = {event.at - mentions.last <= kMemory ? mentions.count + 1 : 1, event.at};
    return mentions.count > 2;
}

} // namespace lab
