#include "models/story/event_filter.h"

#include "broker/core/overloaded.h"

#include <algorithm>

namespace lab {

namespace {

bool isWorthTelling(const Event& event) {
    if (const auto* change = event.as<event::ProcessChanged>()) {
        // Any other change of state is caused by an action, which has an event of its own.
        return change->isBySupervisor || change->state == ProcessState::Closed ||
               change->state == ProcessState::Crashed ||
               (change->isReal && change->state == ProcessState::Killed);
    }
    return true;
}

bool continuesALoss(const Event& event) {
    const auto* loss = event.as<event::RecordsLost>();
    return loss != nullptr && loss->continues;
}

/// Whether the event only concerns the followers or the log of an internal topic.
bool isOnlyAboutInternalReplicas(const Event& event) {
    const auto isOfInternalTopic = [](const auto& change) {
        return isInternal(change.partition.topic);
    };
    const Overloaded judge{
        [&](const OneOf<event::IsrsChanged, event::ElrsChanged> auto& body) {
            return std::ranges::all_of(body.changes, isOfInternalTopic);
        },
        [&](const event::Truncated& cut) { return cut.isByPowerCut && isOfInternalTopic(cut); },
        [](const auto&) { return false; },
    };
    return std::visit(judge, event.body);
}

} // namespace

bool passes(EventFilter filter, const Event& event) {
    const auto* ended = event.as<event::TransactionEnded>();
    const bool isCommit = event.as<event::Committed>() != nullptr ||
                          (ended != nullptr && ended->result == TransactionResult::Commit);
    switch (filter) {
    case EventFilter::KeyEvents:
        return !isCommit && isWorthTelling(event) && !isOnlyAboutInternalReplicas(event) &&
               !continuesALoss(event);
    case EventFilter::Commits:
        return isCommit;
    case EventFilter::Trouble:
        return isTrouble(event) && !continuesALoss(event);
    case EventFilter::All:
        break;
    }
    return isWorthTelling(event);
}

bool isTrouble(const Event& event) {
    const Overloaded judge{
        [](const event::ActionTaken& taken) {
            return does(taken.action, ProcessSignal::Kill) || does(taken.action, ProcessSignal::Freeze) ||
                   does(taken.action, LinkChange::Verb::Cut);
        },
        [](const event::ActionRejected&) { return true; },
        [](const event::ProcessChanged& change) {
            return change.state == ProcessState::Crashed ||
                   (change.isReal && change.state == ProcessState::Killed);
        },
        [](const event::MemberRemoved& removal) {
            return removal.reason != RemovalReason::Left && removal.reason != RemovalReason::Unseen;
        },
        [](const event::CallbackRan& ran) { return ran.callback == RebalanceCallback::Lost; },
        [](const OneOf<event::OffsetsExpired, event::ProcessingFailed, event::DeliveryFailed> auto&) {
            return true;
        },
        [](const AlternativeOf<RefusalEvent> auto&) { return true; },
        [](const event::BrokerStatusChanged& change) { return change.hasTimedOut; },
        [](const event::ControllerChanged& change) { return !change.controller; },
        [](const event::LeadersChanged& leaders) {
            return std::ranges::any_of(leaders.changes,
                                       [](const auto& change) { return !change.to || change.isUnclean(); });
        },
        [](const event::IsrsChanged& isrs) {
            return std::ranges::any_of(
                isrs.changes, [](const auto& change) { return change.to.size() < change.from.size(); });
        },
        [](const event::TransactionEnded& ended) { return ended.result == TransactionResult::Abort; },
        [](const event::Truncated&) { return true; },
        [](const event::RecordsLost&) { return true; },
        [](const OneOf<event::GroupStateChanged, event::GroupConverted, event::MemberJoined, event::Committed,
                       event::OffsetsDeleted, event::CoordinatorLoaded, event::ProducerInitialized,
                       event::ElrsChanged, event::ReassignmentChanged, event::PartitionsCreated,
                       event::TopicDeleted, event::RecordsRestored, event::SegmentsDeleted,
                       event::Compacted> auto&) { return false; },
    };
    return std::visit(judge, event.body);
}

} // namespace lab
