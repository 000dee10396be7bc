#include "models/features/timeline/timeline_marks.h"

#include "models/scenario/part.h"
#include "models/story/captions.h"
#include "models/story/event_filter.h"
#include "models/story/event_text.h"

#include <algorithm>

namespace lab {

namespace {

bool isConsumerOfAnotherGroup(const Snapshot& snapshot, const GroupView* group, std::optional<NodeId> node) {
    return node && std::ranges::any_of(snapshot.groups, [&](const GroupView& other) {
               return &other != group && other.indexOfConsumer(*node);
           });
}

/// A rolling restart is one span, which stays on view for as long as any of it is. Its label has no room for
/// the settings.
std::optional<TimelineMark> spanOf(const Snapshot& snapshot, const GroupView* group,
                                   const TimedAction& timed) {
    const auto* restart = std::get_if<RollingRestart>(&timed.action);
    if (restart == nullptr || group == nullptr || restart->group != group->id) {
        return std::nullopt;
    }
    const std::size_t consumers = findGroup(snapshot.scenario->setup, group->id.value)->consumers.size();
    return TimelineMark{.at = timed.at,
                        .text = EventText::of(RollingRestart{.group = restart->group}),
                        .isInFuture = timed.at > snapshot.now,
                        .until = timed.at + restart->lengthFor(consumers)};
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
        merged.back().until = std::max(merged.back().until, mark.until);
        merged.back().isTrouble = merged.back().isTrouble || mark.isTrouble;
    }
    return merged;
}

} // namespace

std::vector<TimelineMark> TimelineMarks::between(const Snapshot& snapshot, const GroupView* group,
                                                 Instant first, Instant last) {
    std::vector<TimelineMark> marks;
    const EventLog& events = snapshot.events;
    for (std::size_t index = firstEventFrom(events, first); index < events.size() && events[index].at <= last;
         ++index) {
        if (std::optional<TimelineMark> mark = markOf(snapshot, group, events[index])) {
            marks.push_back(std::move(*mark));
        }
    }
    for (const auto& [at, action] : snapshot.scenario->actions) {
        if (std::holds_alternative<RollingRestart>(action)) {
            if (std::optional<TimelineMark> span = spanOf(snapshot, group, {at, action});
                span && span->until >= first && at <= last) {
                marks.push_back(std::move(*span));
            }
            continue;
        }
        const std::optional<Target> target = targetOf(action);
        const std::optional<NodeId> node =
            target ? snapshot.names->nodes.find(textOf(*target)) : std::nullopt;
        if (at > snapshot.now && at >= first && at <= last && !terminalOf(action) &&
            !isConsumerOfAnotherGroup(snapshot, group, node)) {
            marks.push_back({.at = at, .text = EventText::of(action), .isInFuture = true});
        }
    }
    std::ranges::copy_if(comingSessionEnds(snapshot, group), std::back_inserter(marks),
                         [&](const TimelineMark& mark) { return mark.at >= first && mark.at <= last; });
    std::ranges::stable_sort(marks, {}, &TimelineMark::at);
    return mergedByMoment(marks);
}

Instant TimelineMarks::horizon(const Snapshot& snapshot, const GroupView* group) {
    Instant horizon = snapshot.now;
    for (const TimelineMark& mark : comingSessionEnds(snapshot, group)) {
        horizon = std::max(horizon, mark.at);
    }
    return horizon;
}

std::optional<TimelineMark> TimelineMarks::markOf(const Snapshot& snapshot, const GroupView* group,
                                                  const Event& event) {
    // A command is too long for a label. What it does to a process gets a mark of its own.
    if (const auto* taken = event.as<event::ActionTaken>();
        taken != nullptr && !taken->isStep && !std::holds_alternative<RollingRestart>(taken->action) &&
        !terminalOf(taken->action) && !isConsumerOfAnotherGroup(snapshot, group, taken->target)) {
        return TimelineMark{event.at, EventText(*snapshot.names).of(event), isTrouble(event)};
    }
    if (const auto* conversion = event.as<event::GroupConverted>();
        conversion != nullptr && group != nullptr && conversion->group == group->id) {
        return TimelineMark{event.at, filled(tr("group turns %1"), Captions::protocol(conversion->type))};
    }
    if (const auto* failure = event.as<event::DeliveryFailed>();
        failure != nullptr && group != nullptr && failure->group == group->id &&
        (failure->isArchived || failure->cause == DeliveryFailure::LockExpired)) {
        return TimelineMark{event.at, failure->isArchived ? tr("archived") : tr("lock ends"), true};
    }
    if (const auto* rejected = event.as<event::ActionRejected>();
        rejected != nullptr && !isConsumerOfAnotherGroup(snapshot, group, rejected->target)) {
        return TimelineMark{event.at, filled(rejected->isInDoubt() ? tr("no answer: %1") : tr("not done: %1"),
                                             EventText::of(rejected->action))};
    }
    if (const auto* removal = event.as<event::MemberRemoved>();
        removal != nullptr && group != nullptr && removal->group == group->id && isTrouble(event)) {
        const QString text =
            removal->reason == RemovalReason::PollTimeout ? tr("%1 polls too late") : tr("%1 removed");
        return TimelineMark{event.at, filled(text, snapshot.names->nodes[removal->member]), true};
    }
    if (const auto* change = event.as<event::ProcessChanged>();
        change != nullptr &&
        (change->isReal ? change->state != ProcessState::Running : change->state == ProcessState::Crashed) &&
        !isConsumerOfAnotherGroup(snapshot, group, change->node)) {
        return TimelineMark{event.at, EventText(*snapshot.names).of(event), isTrouble(event)};
    }
    if (const auto* change = event.as<event::BrokerStatusChanged>();
        change != nullptr && change->hasTimedOut) {
        const QString text =
            snapshot.cluster.config->mode == ControllerMode::Kraft ? tr("fenced") : tr("session over");
        return TimelineMark{event.at, filled(tr("%1 %2"), brokerName(change->broker), text), true};
    }
    return std::nullopt;
}

std::vector<TimelineMark> TimelineMarks::comingSessionEnds(const Snapshot& snapshot, const GroupView* group) {
    std::vector<TimelineMark> marks;
    const auto add = [&](const std::string& name, bool isSilent, std::optional<Instant> end) {
        if (isSilent && end) {
            marks.push_back({*end, filled(tr("session of %1 ends"), name), true, true});
        }
    };
    for (const BrokerView& broker : snapshot.cluster.brokers) {
        add(brokerName(broker.id), broker.isSilent, broker.sessionEnds);
    }
    if (group != nullptr) {
        for (const ConsumerView& consumer : group->consumers) {
            add(consumer.spec.name, consumer.isAbsent, consumer.sessionEnds);
        }
    }
    return marks;
}

} // namespace lab
