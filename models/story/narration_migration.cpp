#include "models/story/narration.h"
#include "models/text/words.h"

namespace lab {

/// It is told for a shorter time than other news, as the rebalance that follows needs its own words.
QString Narration::conversion() const {
    constexpr Duration kTimeTold = std::chrono::seconds(4);
    const Event* event = recent<event::GroupConverted>();
    if (event == nullptr || snapshot_.now - event->at > kTimeTold) {
        return {};
    }
    if (event->as<event::GroupConverted>()->type == GroupType::Classic) {
        return tr("The last KIP-848 member has gone, so the group has turned classic again "
                  "(group.consumer.migration.policy). Its epoch became its generation, and its members' own "
                  "strategy decides from now on.");
    }
    return tr("A KIP-848 member has joined, so the group has converted while it runs "
              "(group.consumer.migration.policy). The classic members stay in it, and the broker's assignor "
              "now decides for them too.");
}

QString Narration::mixedProtocols() const {
    std::vector<ConsumerIndex> classic;
    for (ConsumerIndex index = 0; index < group_.consumers.size(); ++index) {
        if (group_.consumers[index].isMember &&
            group_.consumers[index].config.groupType == GroupType::Classic) {
            classic.push_back(index);
        }
    }
    if (group_.type != GroupType::Consumer || classic.empty()) {
        return {};
    }
    return Words::sentences(
        filled(
            tr("This KIP-848 group still has classic members: %1. The coordinator hands them their part of "
               "its target through JoinGroup and SyncGroup, and they keep their own session.timeout.ms."),
            group_.listOf(classic)),
        snapshot_.cluster.config->coordinator.allowsDowngrade
            ? QString()
            : tr("It will not turn classic again (group.consumer.migration.policy)."));
}

} // namespace lab
