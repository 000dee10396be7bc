#include "broker/sim/applications/producer_app.h"

#include "broker/core/overloaded.h"

#include <cmath>

namespace lab {

namespace {

/// A program that was frozen or blocked for longer than this does not make up for the lost time.
constexpr Duration kLongestCatchUp = std::chrono::seconds(1);

} // namespace

ProducerApp::ProducerApp(const Context& context, const ProducerSpec& spec)
    : producer_(spec.configUnder(*context.cluster().kafka), context.names().topics.at(spec.topic)),
      placement_(spec.placement),
      usualPayload_(std::make_shared<const Payload>(
          Payload{.keyCycle = spec.keys, .hotKeyShare = spec.hotKeyShare, .generatedSize = spec.recordSize})),
      transactionLength_(spec.transaction),
      recordLimit_(spec.recordLimit),
      rate_(spec.rate),
      rateSince_(context.now()) {}

void ProducerApp::run(ClientContext& context) {
    bool mayGoOn = true;
    while (mayGoOn) {
        endTransactionIfDue(context);
        runTasks(context);
        sendAtRate(context);
        endTransactionIfDue(context);
        mayGoOn = producer_.runSender(context, isStopping_);
    }
}

void ProducerApp::setRate(const Context& context, double rate) {
    rate_ = rate;
    rateSince_ = context.now();
    sentAtRate_ = 0;
}

bool ProducerApp::hasEnded() const {
    using enum TransactionManager::State;
    const bool isDone = transactionState() == Ready && isIdle();
    return transactionState() == FatalError ||
           (isStopping_ && (isDone || transactionState() == Initializing));
}

TransactionManager::State ProducerApp::transactionState() const {
    const TransactionManager* transactions = producer_.transactions();
    return transactions != nullptr ? transactions->state() : TransactionManager::State::Ready;
}

/// In any other state, the application is blocked in a call about its transaction.
bool ProducerApp::maySend() const {
    using enum TransactionManager::State;
    return transactionState() == Ready || transactionState() == InTransaction;
}

void ProducerApp::endTransactionIfDue(ClientContext& context) {
    using enum TransactionManager::State;
    const bool isOpen = transactionState() == InTransaction;
    if (transactionState() == AbortableError || (isOpen && isStopping_ && isIdle())) {
        producer_.transactions()->end(TransactionResult::Abort);
    } else if (isOpen && !isStopping_ && !producer_.blockedSince() && context.hasReached(commitsAt_)) {
        producer_.transactions()->end(TransactionResult::Commit);
    }
}

void ProducerApp::runTasks(ClientContext& context) {
    const Overloaded step{
        [&](Produce& burst) {
            while (burst.count > 0 && sendOne(context, burst)) {
                --burst.count;
            }
            return burst.count == 0;
        },
        [&](const EndTransaction& end) {
            if (transactionState() == TransactionManager::State::InTransaction) {
                producer_.transactions()->end(end.verb);
                return true;
            }
            return transactionState() == TransactionManager::State::Ready;
        },
    };
    while (!tasks_.empty() && std::visit(step, tasks_.front())) {
        tasks_.pop_front();
    }
}

void ProducerApp::sendAtRate(ClientContext& context) {
    if (rate_ <= 0 || isStopping_ || !tasks_.empty()) {
        return;
    }
    if (context.now() - nextDue() > kLongestCatchUp) {
        setRate(context, rate_);
    }
    while (tasks_.empty() && context.hasReached(nextDue()) && maySend()) {
        ++sentAtRate_;
        if (!sendOne(context, {})) {
            // The application stays inside this send(), whatever becomes of its rate meanwhile.
            tasks_.emplace_back(Produce{});
        }
        if (recordLimit_ && --*recordLimit_ == 0) {
            tasks_.emplace_back(EndTransaction{});
            stop();
            context.wakeAt(context.now());
        }
    }
}

Instant ProducerApp::nextDue() const {
    const double millis = static_cast<double>(sentAtRate_ + 1) * 1000 / rate_;
    return rateSince_ + Duration(static_cast<Duration::rep>(std::ceil(millis)));
}

bool ProducerApp::sendOne(ClientContext& context, const Produce& burst) {
    if (!maySend()) {
        return false;
    }
    if (TransactionManager* transactions = producer_.transactions();
        transactions != nullptr && transactions->state() == TransactionManager::State::Ready) {
        transactions->begin();
        commitsAt_ = transactionLength_ ? context.now() + *transactionLength_ : kNever;
    }

    Record record = makeRecord(context, burst);
    std::optional<std::int32_t> partition = burst.partition;
    const bool isInTurn = !partition && !record.hasKey() && placement_ == RecordPlacement::InTurn;
    if (isInTurn) {
        // Without metadata there is nothing to take turns among, and send() blocks whatever is named.
        const std::int32_t count = std::max(producer_.partitionCount(), 1);
        partition = static_cast<std::int32_t>(sentInTurn_ % count);
        record.notePartitioning(PartitionRule::InTurn, count);
    }
    const std::int64_t bytes = record.payloadBytes();
    if (!producer_.send(context, std::move(record), partition)) {
        return false;
    }

    context.traffic().of(context.self()) += {1, bytes};
    sentInTurn_ += isInTurn ? 1 : 0;

    return true;
}

Record ProducerApp::makeRecord(const ClientContext& context, const Produce& burst) const {
    Record record{context.now(), usualPayload_, producer_.sentRecords()};
    if (burst.key || burst.value || burst.isPoison) {
        record.payload =
            std::make_shared<const Payload>(Payload{.key = burst.key ? burst.key : record.key(),
                                                    .value = burst.value ? *burst.value : record.value(),
                                                    .isPoison = burst.isPoison});
    }
    return record;
}

} // namespace lab
