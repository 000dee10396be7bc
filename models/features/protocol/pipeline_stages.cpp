#include "models/features/protocol/pipeline_stages.h"

#include "models/text/words.h"

namespace lab {

std::vector<PipelineStage> PipelineStages::of(const Snapshot& snapshot) {
    const PipelineStages stages(snapshot);
    return {stages.request(),       stages.wait(),         stages.queue(),      stages.batch(),
            stages.deserialising(), stages.interceptors(), stages.processing(), stages.commit()};
}

PipelineStages::PipelineStages(const Snapshot& snapshot)
    : snapshot_(snapshot),
      pipeline_(*snapshot.pipeline),
      consumer_(*snapshot.findConsumer(snapshot.names->nodes[snapshot.watchedConsumer.value()])),
      config_(consumer_.config) {}

PipelineStage PipelineStages::request() const {
    Brokers brokers;
    for (const auto& [broker, sentAt] : pipeline_.fetches) {
        brokers.push_back(broker);
    }
    return {tr("Fetch request"),
            filled(tr("%1 in flight"), brokers.size()),
            brokers.empty() ? QString() : filled(tr("to broker %1"), Words::brokerList(brokers)),
            "fetch.max.bytes",
            Words::bytes(config_.fetchLimits.maxBytes),
            !brokers.empty()};
}

PipelineStage PipelineStages::wait() const {
    Instant oldest = snapshot_.now;
    for (const auto& [broker, sentAt] : pipeline_.fetches) {
        oldest = std::min(oldest, sentAt);
    }
    const bool isWaiting = !pipeline_.fetches.empty();
    return {tr("Broker waits"),
            isWaiting ? Words::measured(snapshot_.now - oldest) : "–",
            filled(tr("fetch.min.bytes %1"), config_.fetchLimits.minBytes),
            "fetch.max.wait.ms",
            toText(config_.fetchLimits.maxWait),
            isWaiting};
}

PipelineStage PipelineStages::queue() const {
    return {tr("Completed fetches"),
            Words::records(pipeline_.bufferedRecords),
            filled(tr("of %1"), Words::partitions(static_cast<std::int64_t>(pipeline_.completedFetches))),
            "max.partition.fetch.bytes",
            Words::bytes(config_.fetchLimits.partitionMaxBytes),
            pipeline_.completedFetches > 0};
}

PipelineStage PipelineStages::batch() const {
    return {tr("Batch from poll()"),
            Words::records(pipeline_.lastBatch.records),
            filled(tr("%1 polls, %2 empty"), consumer_.polls, consumer_.emptyPolls),
            "max.poll.records",
            toText(config_.maxPollRecords),
            pipeline_.phase == ConsumerApp::Phase::Polling};
}

// These two run inside poll(), and take no time in the model.

PipelineStage PipelineStages::deserialising() const {
    return {tr("Deserialising"), Words::bytes(pipeline_.lastBatch.bytes), tr("in the last batch"),
            "value.deserializer", tr("takes no time here")};
}

PipelineStage PipelineStages::interceptors() const {
    return {tr("Interceptors"), Words::records(pipeline_.received.records), tr("seen so far"),
            "interceptor.classes", tr("takes no time here")};
}

PipelineStage PipelineStages::processing() const {
    const bool isBusy = pipeline_.phase == ConsumerApp::Phase::Processing;
    const QString detail =
        isBusy ? filled(tr("%1 since poll()"),
                        Words::measured(snapshot_.now - consumer_.leftPollAt.value_or(snapshot_.now)))
               : filled(tr("%1 a record"), consumer_.spec.processingTime);
    return {tr("Processing"),
            filled(tr("%1 to go"), consumer_.unprocessedRecords),
            detail,
            "max.poll.interval.ms",
            toText(config_.maxPollInterval),
            isBusy};
}

PipelineStage PipelineStages::commit() const {
    if (config_.groupType == GroupType::Share) {
        return {tr("Acknowledge"),     tr("after the batch"),
                "commitSync()",        "acknowledge()",
                tr("for each record"), pipeline_.phase == ConsumerApp::Phase::CommittingAfter};
    }
    if (consumer_.isTransactional) {
        return {tr("Commit"),
                tr("in the transaction"),
                "sendOffsetsToTransaction()",
                "isolation.level",
                consumer_.readsCommitted() ? "read_committed" : "read_uncommitted",
                pipeline_.phase == ConsumerApp::Phase::FinishingOutput};
    }
    if (config_.autoCommit) {
        const Duration left = pipeline_.nextAutoCommit - snapshot_.now;
        return {tr("Commit"),
                left > Duration::zero() ? filled(tr("in %1"), Words::countdown(left)) : tr("due"),
                tr("inside poll()"), "auto.commit.interval.ms", toText(config_.autoCommitInterval)};
    }
    const QStringList modes{tr("after the batch"), tr("before the batch"), tr("never")};
    const bool isBusy = pipeline_.phase == ConsumerApp::Phase::CommittingBefore ||
                        pipeline_.phase == ConsumerApp::Phase::CommittingAfter;
    return {tr("Commit"),   modes[static_cast<qsizetype>(consumer_.spec.commit)],
            "commitSync()", "enable.auto.commit",
            "false",        isBusy};
}

} // namespace lab
