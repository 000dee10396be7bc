#include "broker/kafka/controller/controller_candidate.h"

#include "broker/core/overloaded.h"
#include "broker/kafka/controller/placement.h"

namespace lab {

namespace {

/// Brokers react to a watch within this many milliseconds, so the seed decides who wins the race.
constexpr std::int32_t kLongestReactionMs = 50;

} // namespace

void ControllerCandidate::becomeController(Context& context, MetadataImage stored, ControllerEpoch epoch) {
    stored.controller = brokerAt(context.self());
    stored.controllerEpoch = epoch;
    controller_.emplace(context, std::move(stored));
}

void ControllerCandidate::handle(Context& context, const WatchNotification& news) {
    const BrokerId self = brokerAt(context.self());
    const BrokerRegistration& own = news.brokers[indexOf(self)];
    const bool isRegistered = own.incarnation == context.incarnation() && own.status != BrokerStatus::Fenced;
    if (isRegistered && news.controller == self) {
        if (!controller_ || controller_->epoch() != news.controllerEpoch) {
            becomeController(context, *news.stored, news.controllerEpoch);
        }
        controller_->setBrokers(context, news.brokers);
        store(context);
        return;
    }
    controller_.reset();
    if (isRegistered && !news.controller) {
        context.setTimerIn(Duration(context.random().below(kLongestReactionMs)),
                           timer::Control::ClaimController);
    }
}

void ControllerCandidate::handle(Context& context, const ReplyTo& replyTo, const ControllerRequest& request) {
    if (controller_) {
        controller_->handle(context, replyTo, request);
        store(context);
        return;
    }
    const Overloaded refuse{
        [&]<AlternativeOf<ForwardedRequest> Request>(const Request&) {
            context.reply(replyTo, typename Request::Response{ErrorCode::NotController});
        },
        // A broker asks again by itself when it hears of the next controller.
        [](const OneOf<AlterPartitionRequest, AutoCreateTopicsRequest> auto&) {},
    };
    std::visit(refuse, request);
}

void ControllerCandidate::handle(Context& context, timer::Control timer) {
    if (timer == timer::Control::ClaimController) {
        context.send(kMetadataNode, kUnanswered, ZooKeeperRequest(ClaimControllerRequest{}));
    } else if (controller_) {
        controller_->onBalanceTimer(context);
        store(context);
    }
}

void ControllerCandidate::handle(Context& context, const StoreMetadataResponse& stored) {
    // A broker without a session is told nothing, so it may go on believing that it leads its partitions.
    for (const BrokerId broker : firstBrokers(context.cluster().brokers)) {
        if (stored.image->brokers[indexOf(broker)].status != BrokerStatus::Fenced) {
            context.send(nodeOf(broker), kUnanswered, UpdateMetadataRequest{stored.image});
        }
    }
}

void ControllerCandidate::store(Context& context) {
    if (SharedImage image = controller_->takeNewImage(context)) {
        context.send(kMetadataNode, kUnanswered, ZooKeeperRequest(StoreMetadataRequest{std::move(image)}));
    }
}

} // namespace lab
