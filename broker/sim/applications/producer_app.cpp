#include "broker/sim/applications/producer_app.h"

#include "broker/core/java.h"

#include <cmath>

namespace lab {

namespace {

/// A program that was frozen or blocked for longer than this does not make up for the lost time.
constexpr Duration kLongestCatchUp = std::chrono::seconds(1);

} // namespace

ProducerApp::ProducerApp(const Context& context, const ProducerSpec& spec)
    : producer_(ProducerConfig(ConfigReader(context.cluster().kafka->producer, spec.config))),
      topic_(context.names().topics.at(spec.topic)),
      usualPayload_(
          std::make_shared<const Payload>(Payload{.keyCycle = spec.keys, .generatedSize = spec.recordSize})),
      rate_(spec.rate),
      rateSince_(context.now()) {}

void ProducerApp::run(ClientContext& context) {
    bool madeRoom = true;
    while (madeRoom) {
        sendBursts(context);
        sendAtRate(context);
        madeRoom = producer_.runSender(context, isStopping_);
    }
}

void ProducerApp::setRate(const Context& context, double rate) {
    rate_ = rate;
    rateSince_ = context.now();
    sentAtRate_ = 0;
}

void ProducerApp::sendBursts(ClientContext& context) {
    while (!bursts_.empty() && sendOne(context, bursts_.front())) {
        if (--bursts_.front().count == 0) {
            bursts_.pop_front();
        }
    }
}

void ProducerApp::sendAtRate(ClientContext& context) {
    if (rate_ <= 0 || isStopping_) {
        return;
    }
    if (context.now() - nextDue() > kLongestCatchUp) {
        setRate(context, rate_);
    }
    while (context.hasReached(nextDue()) && sendOne(context, {})) {
        ++sentAtRate_;
    }
}

Instant ProducerApp::nextDue() const {
    const double millis = static_cast<double>(sentAtRate_ + 1) * 1000 / rate_;
    return rateSince_ + Duration(static_cast<Duration::rep>(std::ceil(millis)));
}

bool ProducerApp::sendOne(ClientContext& context, const Produce& burst) {
    if (!producer_.canSend({topic_, burst.partition.value_or(0)})) {
        return false;
    }
    Record record = makeRecord(context, burst);
    const std::int32_t partitions = producer_.partitionsFor(topic_);
    std::int32_t partition = 0;
    if (burst.partition) {
        partition = *burst.partition;
    } else if (const NullableBytes key = record.key()) {
        partition = java::toPositive(java::murmur2(*key)) % partitions;
    } else {
        partition = static_cast<std::int32_t>(keylessSent_++ % partitions);
    }
    record.partitionedAmong = burst.partition ? 0 : partitions;
    producer_.send(context, {topic_, partition}, std::move(record));
    ++sent_;
    return true;
}

Record ProducerApp::makeRecord(const ClientContext& context, const Produce& burst) const {
    Record record{context.now(), usualPayload_, sent_};
    if (burst.key || burst.value || burst.isPoison) {
        record.payload =
            std::make_shared<const Payload>(Payload{.key = burst.key ? burst.key : record.key(),
                                                    .value = burst.value ? *burst.value : record.value(),
                                                    .isPoison = burst.isPoison});
    }
    return record;
}

} // namespace lab
