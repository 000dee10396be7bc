#include "broker/kafka/clients/consumer/membership.h"

#include "broker/core/sorted_partitions.h"

namespace lab {

void Membership::revokeAll(ClientContext& context, ConsumerCore& core) const {
    // If the member is not stable, its partitions may have another owner already and it is too late to commit
    // them. So they count as lost.
    const auto callback = isStable() ? RebalanceCallback::Revoked : RebalanceCallback::Lost;
    callBack(context, core, callback, core.subscriptions.assigned());
    core.subscriptions.assign({});
}

bool Membership::changeTo(ClientContext& context, ConsumerCore& core, const Partitions& assignment) const {
    const Partitions owned = core.subscriptions.assigned();
    const Partitions revoked = without(owned, assignment);
    callBack(context, core, RebalanceCallback::Revoked, revoked);
    core.subscriptions.assign(assignment);
    callBack(context, core, RebalanceCallback::Assigned, without(assignment, owned));
    return !revoked.empty();
}

void Membership::callBack(ClientContext& context, ConsumerCore& core, RebalanceCallback callback,
                          Partitions partitions) const {
    core.listener.call(context.now(), callback, partitions.size());
    context.reportCallback(identity_.group, context.self(), callback, std::move(partitions));
}

} // namespace lab
