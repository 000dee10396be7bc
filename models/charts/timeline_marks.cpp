#include "models/charts/timeline_marks.h"

#include "models/story/event_filter.h"
#include "models/story/event_text.h"

#include <algorithm>

namespace lab {

namespace {

bool isConsumerOfAnotherGroup(const Snapshot& snapshot, const GroupView& group, std::optional<NodeId> node) {
    return node && std::ranges::any_of(snapshot.groups, [&](const GroupView& other) {
               return other.id != group.id && other.indexOfConsumer(*node);
           });
}

std::vector<TimelineMark> mergedByMoment(const std::vector<TimelineMark>& marks) {
    std::vector<TimelineMark> merged;
    QStringList texts;
    for (const TimelineMark& mark : marks) {
        if (merged.empty() || merged.back().at != mark.at) {
            merged.push_back(mark);
            texts.clear();
        }
        texts << mark.text;
        merged.back().text = Words::list(texts);
        merged.back().isTrouble = merged.back().isTrouble || mark.isTrouble;
    }
    return merged;
}

} // namespace

std::vector<TimelineMark> TimelineMarks::between(const Snapshot& snapshot, const GroupView& group,
                                                 Instant first, Instant last) {
    std::vector<TimelineMark> marks;
    const EventLog& events = snapshot.events;
    for (std::size_t index = firstEventFrom(events, first); index < events.size() && events[index].at <= last;
         ++index) {
        const Event& event = events[index];
        const auto* taken = event.as<event::ActionTaken>();
        const auto* removal = event.as<event::MemberRemoved>();
        if (taken != nullptr && !isConsumerOfAnotherGroup(snapshot, group, taken->target)) {
            marks.push_back({event.at, EventText::of(taken->action), isTrouble(event)});
        } else if (removal != nullptr && removal->group == group.id && isTrouble(event)) {
            const bool hasLeft = removal->reason == RemovalReason::PollTimeout;
            const QString text = hasLeft ? tr("%1 too slow") : tr("%1 removed");
            marks.push_back({event.at, filled(text, snapshot.names->nodes[removal->member]), true});
        }
    }
    for (const auto& [at, action] : snapshot.scenario->actions) {
        const std::optional<Target> target = targetOf(action);
        const std::optional<NodeId> node =
            target ? snapshot.names->nodes.find(textOf(*target)) : std::nullopt;
        if (at > snapshot.now && at >= first && at <= last &&
            !isConsumerOfAnotherGroup(snapshot, group, node)) {
            marks.push_back({.at = at, .text = EventText::of(action), .isInFuture = true});
        }
    }
    for (const ConsumerView& consumer : group.consumers) {
        if (consumer.isAbsent && consumer.sessionEnds && consumer.sessionEnds >= first &&
            consumer.sessionEnds <= last) {
            marks.push_back(
                {*consumer.sessionEnds, filled(tr("session of %1 ends"), consumer.spec.name), true, true});
        }
    }
    std::ranges::stable_sort(marks, {}, &TimelineMark::at);
    return mergedByMoment(marks);
}

Instant TimelineMarks::horizon(const Snapshot& snapshot, const GroupView& group) {
    Instant horizon = snapshot.now;
    for (const ConsumerView& consumer : group.consumers) {
        if (consumer.isAbsent) {
            horizon = std::max(horizon, consumer.sessionEnds.value_or(horizon));
        }
    }
    return horizon;
}

} // namespace lab
