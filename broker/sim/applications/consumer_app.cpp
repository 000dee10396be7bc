#include "broker/sim/applications/consumer_app.h"

#include <limits>

namespace lab {

ConsumerApp::ConsumerApp(const Context& context, const GroupId& group, const ConsumerSpec& spec)
    : consumer_(makeConsumer(context.cluster(), group, spec)),
      processingTime_(spec.processingTime),
      pollTimeout_(spec.pollTimeout),
      commitMode_(consumer().core().config.autoCommit ? CommitMode::Never : spec.commit),
      onError_(spec.onError),
      acknowledgement_(spec.acknowledgement),
      recordsLeft_(spec.recordLimit.value_or(std::numeric_limits<std::int64_t>::max())),
      pollEnds_(context.now() + pollTimeout_),
      polledAt_(context.now()) {
    if (spec.output) {
        output_.emplace(spec.producerConfigUnder(*context.cluster().kafka),
                        context.names().topics.at(*spec.output));
    }
    if (output_ && output_->isTransactional()) {
        // The offsets go into the transaction.
        commitMode_ = CommitMode::Never;
        phase_ = Phase::Starting;
    }
    subscribe(context, spec.topics.value_or(std::vector<std::string>{}));
}

ConsumerApp::AnyConsumer ConsumerApp::makeConsumer(const ClusterConfig& cluster, const GroupId& group,
                                                   const ConsumerSpec& spec) {
    const ConsumerConfig config = spec.configUnder(*cluster.kafka);
    if (config.groupType == GroupType::Share) {
        return KafkaShareConsumer(group, config);
    }
    return KafkaConsumer(group, config, cluster.brokers, {spec.assignTime, spec.revokeTime});
}

void ConsumerApp::run(ClientContext& context) {
    do {
        while (step(context)) {
        }
    } while (output_ && !hasEnded() && output_->runSender(context));
    if (phase_ != Phase::Ended) {
        library().runInBackground(context, leftPollAt());
    }
}

KafkaClient& ConsumerApp::client(std::size_t index) {
    return index == 0 ? static_cast<KafkaClient&>(library()) : output_->producer();
}

void ConsumerApp::onFrozen(const Context& context) {
    polledAt_ = leftPollAt().value_or(context.now());
}

/// After a thaw, the heartbeat thread looks at the clock before the application can call poll() again. So the
/// freeze counts against max.poll.interval.ms, even if it began inside poll().
void ConsumerApp::onThawed(ClientContext& context) {
    library().runInBackground(context, polledAt_);
}

void ConsumerApp::subscribe(const Context& context, const std::vector<std::string>& topics) {
    std::vector<TopicId> ids;
    ids.reserve(topics.size());
    for (const std::string& topic : topics) {
        ids.push_back(context.names().topics.at(topic));
    }
    library().subscribe(std::move(ids));
}

std::optional<Instant> ConsumerApp::leftPollAt() const {
    return phase_ == Phase::Polling ? std::nullopt : std::optional(polledAt_);
}

std::int64_t ConsumerApp::unprocessedRecords() const {
    std::int64_t count = 0;
    for (const RecordRun& run : batch_) {
        count += std::ssize(run.records());
    }
    return count;
}

std::optional<Offset> ConsumerApp::firstUnprocessedIn(TopicPartition partition) const {
    const auto waiting = std::ranges::find(batch_, partition, &RecordRun::partition);
    return waiting != batch_.end() ? std::optional(waiting->from) : std::nullopt;
}

bool ConsumerApp::step(ClientContext& context) {
    const auto proceedIf = [this](bool isDone, Phase next) {
        phase_ = isDone ? next : phase_;
        return isDone;
    };
    switch (phase_) {
    case Phase::Starting:
        return awaitInitTransactions(context);
    case Phase::Polling:
        return poll(context);
    case Phase::CommittingBefore:
        return proceedIf(commitIfAt(context, CommitMode::BeforeProcessing), Phase::Processing);
    case Phase::Processing:
        return proceedIf(process(context), Phase::FinishingOutput);
    case Phase::FinishingOutput:
        return finishOutput(context);
    case Phase::CommittingAfter:
        pollEnds_ = context.now() + pollTimeout_;
        return proceedIf(commitIfAt(context, CommitMode::AfterProcessing), Phase::Polling);
    case Phase::Closing:
        return proceedIf(library().close(context), Phase::Ended);
    case Phase::Ended:
        break;
    }
    return false;
}

bool ConsumerApp::awaitInitTransactions(const ClientContext& context) {
    if (!output_->isReady() && !stopRequested_) {
        return false;
    }
    failure_ = output_->producer().fatalError();
    phase_ = failure_ ? Phase::Ended : Phase::Polling;
    pollEnds_ = context.now() + pollTimeout_;
    return true;
}

bool ConsumerApp::poll(ClientContext& context) {
    polledAt_ = context.now();
    if (stopRequested_) {
        phase_ = Phase::Closing;
        return true;
    }
    std::vector<RecordRun> records = library().poll(context);
    failure_ = library().exception();
    if (failure_) {
        context.reportError(*failure_);
        context.observer().onPollFailed(context.self(), *failure_);
        phase_ = Phase::Closing;
        return true;
    }
    if (!records.empty()) {
        ++polls_.total;
        lastBatch_ = {};
        for (const RecordRun& run : records) {
            lastBatch_.add(run.records());
        }
        if (output_) {
            output_->beginBatch(records, consumer().core().subscriptions);
        }
        batch_.assign(std::make_move_iterator(records.begin()), std::make_move_iterator(records.end()));
        phase_ = Phase::CommittingBefore;
        return true;
    }
    if (consumer().core().listener.hasReturned(context) && context.hasReached(pollEnds_)) {
        ++polls_.total;
        ++polls_.empty;
        pollEnds_ = context.now() + pollTimeout_;
        context.wakeAt(pollEnds_);
    }
    return false;
}

bool ConsumerApp::process(ClientContext& context) {
    while (!output_ || output_->sendWritten(context)) {
        if (recordsLeft_ == 0) {
            giveBackBatch();
            stop();
        }
        if (batch_.empty() || (output_ && output_->hasThrown())) {
            batch_.clear();
            return true;
        }
        const Instant doneAt = recordDoneAt_.value_or(context.now() + processingTime_);
        if (!context.hasReached(doneAt)) {
            recordDoneAt_ = doneAt;
            return false;
        }
        recordDoneAt_.reset();
        RecordRun done = takeNext();
        if (done.records().countBeforePoison() > 0) {
            library().acknowledge(done, acknowledgement_);
            if (output_) {
                output_->write(context, done);
            }
            context.observer().onProcessed(context.now(), consumer().core().group, context.self(),
                                           std::move(done));
            continue;
        }
        onPoison(context, done);
        if (hasEnded()) {
            return false;
        }
    }
    return false;
}

bool ConsumerApp::finishOutput(ClientContext& context) {
    if (output_ && !output_->finishBatch(context, std::get_if<KafkaConsumer>(&consumer_))) {
        return false;
    }
    failure_ = output_ ? output_->producer().fatalError() : std::nullopt;
    phase_ = failure_ ? Phase::Ended : Phase::CommittingAfter;
    return true;
}

RecordRun ConsumerApp::takeNext() {
    RecordRun& waiting = batch_.front();
    const std::int64_t atOnce =
        processingTime_ > Duration::zero() ? 1 : waiting.records().countBeforePoison();
    RecordRun next = waiting.take(std::clamp<std::int64_t>(atOnce, 1, recordsLeft_));
    recordsLeft_ -= std::ssize(next.records());
    if (waiting.records().empty()) {
        batch_.pop_front();
    }
    return next;
}

void ConsumerApp::giveBackBatch() {
    for (; !batch_.empty(); batch_.pop_back()) {
        library().seekBackTo(batch_.back());
    }
}

void ConsumerApp::onPoison(ClientContext& context, const RecordRun& record) {
    const Offset offset = record.source.offsetOf(record.records().front());
    context.report(
        event::ProcessingFailed{consumer().core().group, context.self(), record.partition, offset, onError_});
    switch (onError_) {
    case OnError::Crash:
        failure_ = ErrorCode::PoisonRecord;
        phase_ = Phase::Ended;
        break;
    case OnError::Skip:
        library().acknowledge(record, AcknowledgeType::Accept);
        break;
    case OnError::Release:
        library().acknowledge(record, AcknowledgeType::Release);
        break;
    case OnError::Reject:
        library().acknowledge(record, AcknowledgeType::Reject);
        break;
    }
}

bool ConsumerApp::commitIfAt(ClientContext& context, CommitMode mode) {
    return commitMode_ != mode || library().commitSync(context);
}

} // namespace lab
