#include "broker/kafka/storage/batch_format.h"
#include "broker/kafka/storage/crc32c.h"
#include "broker/net/apis/dispatch.h"
#include "models/run/run.h"
#include "models/run/snapshot.h"
#include "models/scenario/given_settings.h"
#include "models/scenario/scenario_file.h"
#include "tests/fuzz/targets.h"
#include "tests/support/batches.h"

#include <deque>

namespace lab::test {

namespace {

/// A Host whose clock moves only in catchUp(), so that the same input always gives the same run.
class SteppedHost : public Host {
public:
    SteppedHost() : run_(scenarioWith(journal_)) { run_.keepReplies(); }

    const World& world() const override { return run_.world(); }
    bool isLive() const override { return true; }
    Config checkedSettings(Scope scope, const Config& settings) const override {
        return checkedAsKafkaDoes({}, scope, settings);
    }

    std::vector<Reply> catchUp() override {
        run_.advanceTo(run_.now() + std::chrono::milliseconds(20));
        return run_.takeReplies();
    }

    void feed(Input input) override {
        journal_->append({run_.now(), std::move(input)});
        run_.advanceTo(run_.now());
    }

    const Run& run() const { return run_; }

private:
    static std::shared_ptr<const Scenario> scenarioWith(const std::shared_ptr<Journal>& journal) {
        static const Scenario lab =
            ScenarioFile::parse("version: 1\n"
                                "cluster: {brokers: 2, config: {offsets.topic.num.partitions: 1, "
                                "group.initial.rebalance.delay.ms: 0}}\n"
                                "topics: [{name: first, replicas: [[0, 1], [0, 1]]}]\n"
                                "groups: [{id: mixed, topics: [first], consumers: [C0]}]\n")
                .scenario;
        Scenario scenario = lab;
        scenario.journal = journal;
        return std::make_shared<const Scenario>(std::move(scenario));
    }

    std::shared_ptr<Journal> journal_ = std::make_shared<Journal>(std::chrono::days(20'000));
    Run run_;
};

using Exchanges = std::deque<std::unique_ptr<wire::Exchange>>;

void answer(SteppedHost& host, Exchanges& exchanges) {
    for (const Reply& reply : host.catchUp()) {
        for (const std::unique_ptr<wire::Exchange>& exchange : exchanges) {
            if (reply.body) {
                exchange->take(reply.ticket.number, *reply.body);
            }
        }
    }
    std::erase_if(exchanges, [](const std::unique_ptr<wire::Exchange>& exchange) {
        if (exchange->hasResponse() && !exchange->isWaiting()) {
            ensure(ByteReader(exchange->encodeResponse()).int32() == exchange->header().correlation,
                   "an answer names another request");
        }
        return !exchange->isWaiting();
    });
}

std::string withLengthAndChecksumMended(std::string_view batch) {
    constexpr std::size_t kEpochAt = 12;
    constexpr std::size_t kChecksumAt = 17;
    constexpr std::size_t kCheckedFrom = 21;
    if (batch.size() < kCheckedFrom) {
        return std::string(batch);
    }
    ByteWriter body;
    body.raw(batch.substr(kEpochAt, kChecksumAt - kEpochAt));
    body.int32(crc32c(batch.substr(kCheckedFrom)));
    body.raw(batch.substr(kCheckedFrom));
    ByteWriter whole;
    whole.int64(0);
    whole.bytes(body.take());
    return whole.take();
}

/// Checks that the records survive being put into a new batch and encoded again, as compaction does.
void checkRewritten(const RecordBatch& batch) {
    std::vector<Record> records;
    std::ranges::copy(batch.records(), std::back_inserter(records));
    const auto rewritten = std::make_shared<const RecordBatch>(records, batch.offsetCount(), std::nullopt);
    const SharedBatch read = decodeBatches(encodeBatch({.batch = rewritten})).at(0).batch;
    const auto isAlike = [](const Record& one, const Record& other) {
        return one.key() == other.key() && one.value() == other.value() && one.timestamp == other.timestamp &&
               one.headers().size() == other.headers().size();
    };
    ensure(std::ranges::equal(batch.records(), read->records(), isAlike),
           "the records differ once they are written again");
}

} // namespace

void fuzzFrames(std::string_view bytes) {
    constexpr int kMostFrames = 24;
    constexpr std::uint16_t kUnopenedPort = 9092;
    SteppedHost host;
    wire::Bridge bridge(host, kUnopenedPort);
    wire::Caller caller;
    Exchanges exchanges;
    ByteReader stream(bytes);
    for (int frame = 0; frame < kMostFrames && !stream.rest().empty(); ++frame) {
        try {
            exchanges.push_back(wire::dispatch(bridge, caller, stream.bytes()));
        } catch (const MalformedData&) {
            break;
        }
        answer(host, exchanges);
    }
    host.feed(input::Disconnected{});
    answer(host, exchanges);
    takeSnapshot(host.run(), {});
}

void fuzzBatch(std::string_view bytes) {
    const std::string mended = withLengthAndChecksumMended(bytes);
    std::int64_t decompressionRoom = 1 << 20;
    SharedBatch batch;
    try {
        batch = wire::RecordIntake({}).take(mended, true, decompressionRoom);
    } catch (const wire::RecordsRefused&) {
        return;
    }
    ensure(encodeBatch({.batch = batch}).ends_with(*batch->verbatim()),
           "a consumer would get other bytes than were sent");
    checkRewritten(*batch);
}

} // namespace lab::test
