#include "models/scenario/limits.h"
#include "models/shell/kafka_tools/client_program.h"
#include "models/shell/kafka_tools/kafka_tools.h"
#include "models/shell/kafka_tools/send_failures.h"
#include "models/shell/kafka_tools/tool_settings.h"
#include "models/text/words.h"

#include <fmt/format.h>

// Kafka: ProducerPerformance.
namespace lab::shell {

namespace {

using namespace std::chrono_literals;

constexpr std::int64_t kMostTestRecords = 2'000'000;

/// The records that were acknowledged in a stretch of time.
class Latencies {
public:
    explicit Latencies(Instant since) : since_(since) {}

    void add(Duration latency) {
        ++counts_[latency];
        ++records_;
        total_ += latency;
    }

    Instant since() const { return since_; }
    bool empty() const { return records_ == 0; }

    QString summary(Instant now, std::int32_t recordSize, bool isFinal) const {
        constexpr double kMegabyte = 1 << 20;
        const double rate = static_cast<double>(records_) / toSeconds(std::max(now - since_, Duration(1)));
        const double average =
            static_cast<double>(total_.count()) / static_cast<double>(std::max<std::int64_t>(records_, 1));
        const std::string text =
            fmt::format("{} records sent, {:.{}f} records/sec ({:.2f} MB/sec), {:.{}f} ms avg latency, "
                        "{:.{}f} ms max latency",
                        records_, rate, isFinal ? 6 : 1, rate * recordSize / kMegabyte, average,
                        isFinal ? 2 : 1, static_cast<double>(percentile(1)), isFinal ? 2 : 1);
        const QString percentiles =
            filled(", %1 ms 50th, %2 ms 95th, %3 ms 99th, %4 ms 99.9th", percentile(0.5), percentile(0.95),
                   percentile(0.99), percentile(0.999));
        return toText(text) + (isFinal ? percentiles : "") + '.';
    }

private:
    /// In milliseconds.
    std::int64_t percentile(double share) const {
        std::int64_t seen = 0;
        for (const auto& [latency, count] : counts_) {
            seen += count;
            if (static_cast<double>(seen) >= share * static_cast<double>(records_)) {
                return latency.count();
            }
        }
        return 0;
    }

    Instant since_;
    std::map<Duration, std::int64_t> counts_;
    std::int64_t records_ = 0;
    Duration total_{};
};

class PerfTestProgram final : public CopyableProgram<PerfTestProgram, NodeProgram> {
public:
    PerfTestProgram(NodeId node, Instant now, std::int32_t recordSize, Duration interval)
        : CopyableProgram(node), recordSize_(recordSize), interval_(interval), all_(now), latest_(now) {}

    /// A long test is under way by then, and must not keep a paused run playing.
    bool isSettled(const World& world) const override {
        return world.now() - all_.since() >= std::chrono::seconds(5);
    }

private:
    void onSent(const ProgramContext& context, const SendOutcome& outcome) override {
        if (outcome.error != ErrorCode::None) {
            printSendFailure(context, *node(), outcome);
            return;
        }
        const Instant now = context.world().now();
        for (const Record& record : outcome.batch->records()) {
            all_.add(now - record.timestamp);
            latest_.add(now - record.timestamp);
        }
        if (now - latest_.since() >= interval_) {
            context.print(std::exchange(latest_, Latencies(now)).summary(now, recordSize_, false));
        }
    }

    void onEnded(const ProgramContext& context) override {
        context.print(all_.summary(context.world().now(), recordSize_, true));
        context.hint(QCoreApplication::translate("Shell",
                                                 "This tool's figures are simulated. The lab models round "
                                                 "trips and batching, but no disk or bandwidth."));
    }

    std::int32_t recordSize_;
    Duration interval_;
    Latencies all_;
    Latencies latest_;
};

double throughputOf(const Options& options) {
    bool isNumber = false;
    const double rate = options.require("throughput").toDouble(&isNumber);
    const bool isAllowed = rate == -1 || rate >= limits::kLowestRate;
    if (!isNumber || !isAllowed) {
        throw UsageError("argument --throughput: expected a positive number, or -1");
    }
    return rate < 0 ? limits::kRate : std::min(rate, limits::kRate);
}

void runPerfTest(const ToolContext& context) {
    const Options& options = context.options;
    for (const char* required : {"topic", "num-records", "record-size"}) {
        options.require(required);
    }
    if (options.among({"bootstrap-server", "command-property", "command-config"}).isEmpty()) {
        throw UsageError("At least one of --bootstrap-server, --command-property, --producer-props, "
                         "--producer.config or --command-config must be specified.");
    }
    // This tool alone takes several settings after one option.
    Config config = overlaid(clientSettingsIn(context), settingsIn(options.operands()));
    const auto givenId = config.extract("client.id");
    const std::optional<std::int64_t> transaction =
        options.findNumber("transaction-duration-ms", 1, limits::kDuration.count());
    if (const std::optional<QString> id = options.find("transactional-id"); id || transaction) {
        config.try_emplace(std::string(kTransactionalIdKey),
                           id.value_or("performance-producer-" + toText(context.pid)).toStdString());
    }

    const ProducerSpec spec{
        .topic = context.nameOf(context.nameTopic(options.require("topic"))).toStdString(),
        .rate = throughputOf(options),
        .recordSize = static_cast<std::int32_t>(*options.findNumber("record-size", 1, limits::kRecordSize)),
        .config = checkedSettings(context, Scope::Producer, config),
        .placement = RecordPlacement::Partitioner,
        .transaction = transaction ? Duration(*transaction) : 3s,
        .recordLimit = options.findNumber("num-records", 1, kMostTestRecords),
    };
    const Duration interval(
        options.findNumber("reporting-interval", 1, limits::kDuration.count()).value_or(5000));
    const NodeId node = startClient(context, "producer", givenId ? givenId.mapped() : "", spec);
    context.become(PerfTestProgram(node, context.world().now(), spec.recordSize, interval));
}

} // namespace

Tool producerPerfTestTool() {
    return {
        .name = "kafka-producer-perf-test",
        .summary = "Sends made-up records at a steady rate, and reports their latency.",
        .run = runPerfTest,
        .mainClass = "org.apache.kafka.tools.ProducerPerformance",
        .options = {{
                        {kBootstrapServer.name, kBootstrapServer.value,
                         "Any address means the lab's cluster."},
                        {"topic", "NAME", "Required. The topic to write to."},
                        {"num-records", "N", "Required. How many records to send, up to 2000000."},
                        {"record-size", "BYTES", "Required. The size of each value."},
                        {"throughput", "N", "Required. Records a second. Here -1 means a million."},
                        {"command-property", "KEY=VALUE...", "Settings of the producer.", "producer-props"},
                        {"command-config", "FILE", "The same, in a file.", "producer.config"},
                        {"transactional-id", "ID", "Sends the records in transactions."},
                        {"transaction-duration-ms", "MS", "The time from one commit to the next."},
                        {"reporting-interval", "MS", "The time from one report to the next."},
                    },
                    {"payload-file", "payload-monotonic", "payload-delimiter", "print-metrics",
                     "warmup-records"}},
        .takesOperands = true,
        .deprecation =
            "Option --%1 has been deprecated and will be removed in a future version. Use --%2 instead.",
    };
}

} // namespace lab::shell
