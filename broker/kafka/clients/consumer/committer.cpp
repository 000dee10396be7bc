#include "broker/kafka/clients/consumer/committer.h"

namespace lab {

namespace {

/// Returns the request's correlation id. Empty if nothing was sent, because there is nothing to commit or the
/// member knows that it may not commit now.
std::optional<CorrelationId> sendCommit(ClientContext& context, ConsumerCore& core,
                                        const Membership& membership, Connection coordinator) {
    std::vector<PartitionOffset> positions = core.subscriptions.positions();
    if (positions.empty()) {
        return std::nullopt;
    }
    std::variant<MemberIdentity, ErrorCode> identity = membership.identityForCommit();
    if (const auto* error = std::get_if<ErrorCode>(&identity)) {
        context.reportError(*error);
        return std::nullopt;
    }
    return core.network.send(
        context, coordinator,
        OffsetCommitRequest{std::get<MemberIdentity>(std::move(identity)), std::move(positions)});
}

} // namespace

void Committer::autoCommitIfDue(ClientContext& context, ConsumerCore& core, const Membership& membership) {
    const std::optional<Connection> coordinator = core.connectToCoordinator(context);
    // A KIP-848 consumer sends no automatic commit while its last one is unanswered. A classic consumer does
    // not wait.
    const bool isWaiting = unansweredAutoCommit_ && core.config.groupType == GroupType::Consumer;
    if (core.config.autoCommit && coordinator && !isWaiting && context.hasReached(nextAutoCommit_)) {
        unansweredAutoCommit_ = sendCommit(context, core, membership, *coordinator);
        restartAutoCommitTimer(context, core);
        context.wakeAt(nextAutoCommit_);
    }
}

void Committer::restartAutoCommitTimer(const ClientContext& context, const ConsumerCore& core) {
    // An interval of 0 would keep the clock from ever moving on.
    nextAutoCommit_ = context.now() + std::max(core.config.autoCommitInterval, Duration(1));
}

bool Committer::commitSync(ClientContext& context, ConsumerCore& core, const Membership& membership,
                           Duration timeout) {
    if (!sync_) {
        sync_ = SyncCommit{.deadline = context.now() + timeout};
    }
    SyncCommit& commit = *sync_;
    if (!commit.isDone && !commit.awaited && context.hasReached(commit.retryAt)) {
        if (const std::optional<Connection> coordinator = core.connectToCoordinator(context)) {
            commit.awaited = sendCommit(context, core, membership, *coordinator);
            commit.isDone = !commit.awaited;
        }
    }
    if (!commit.isDone && !context.hasReached(commit.deadline)) {
        return false;
    }
    if (!commit.isDone) {
        context.reportError(ErrorCode::RequestTimedOut);
    }
    sync_.reset();
    return true;
}

void Committer::handle(ClientContext& context, ConsumerCore& core, Membership& membership,
                       CorrelationId request, ErrorCode error) {
    if (unansweredAutoCommit_ == request) {
        unansweredAutoCommit_.reset();
    }
    const Instant retryAt = context.now() + core.config.connection.retryBackoff.first;
    // After STALE_MEMBER_EPOCH, a heartbeat's answer is about to bring the newer epoch. An automatic commit
    // is retried with that epoch, whereas a commit that the application made fails.
    const bool triesAgain = isRetriable(error) || (error == ErrorCode::StaleMemberEpoch &&
                                                   core.config.autoCommit && membership.isStable());
    if (sync_ && sync_->awaited == request) {
        sync_ = SyncCommit{.deadline = sync_->deadline, .retryAt = retryAt, .isDone = !triesAgain};
    }
    if (triesAgain) {
        core.coordinator.onError(context, core.network, error);
        nextAutoCommit_ = retryAt;
    } else if (error != ErrorCode::None) {
        membership.onCommitRefused(context, core, request, error);
    }
}

} // namespace lab
