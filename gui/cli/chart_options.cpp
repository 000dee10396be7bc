#include "gui/cli/chart_options.h"

#include "gui/cli/terminal.h"
#include "models/io/errors.h"
#include "models/run/run.h"
#include "models/scenario/field.h"
#include "models/text/words.h"

namespace lab {

namespace {

YamlNode typedOption(const std::string& option) {
    return YamlNode::typed(toText(option));
}

std::size_t groupNamed(const Run& run, const std::string& name) {
    QStringList names;
    for (const GroupRecorder& group : run.groups()) {
        names << toText(group.id());
    }
    return Field("--group", typedOption(name)).choice(names);
}

/// Whether the topic has that partition at the start, or can have it by `at`. Only the run shows whether a
/// client creates the topic, and whether the controller accepts more partitions.
bool mayComeToExist(const PartitionName& name, const Scenario& scenario, const World& start, Instant at) {
    const std::optional<TopicId> topic = start.names().topics.find(name.topic);
    if (!topic) {
        return false;
    }
    const std::int32_t listed = start.metadata().partitionCount(*topic);
    std::int32_t most = listed > 0 ? listed : start.cluster().controller.defaultPartitions;
    for (const TimedAction& timed : scenario.actions) {
        const auto* growth = std::get_if<AddPartitions>(&timed.action);
        if (growth != nullptr && growth->topic == name.topic && timed.at <= at) {
            most = std::max(most, growth->total);
        }
    }
    return name.partition < most;
}

bool hasTypedCommands(const Scenario& scenario) {
    return std::ranges::any_of(scenario.actions,
                               [](const TimedAction& timed) { return terminalOf(timed.action).has_value(); });
}

} // namespace

ChartOptions::ChartOptions(ExportOptions options)
    : options_(std::move(options)),
      choices_{.search = toText(options_.find),
               .unit = options_.inBytes ? TrafficUnit::Bytes : TrafficUnit::Records} {
    if (!options_.offset.empty()) {
        choices_.logCursor.wanted =
            Field("--offset", typedOption(options_.offset)).integer(0, std::numeric_limits<Offset>::max());
    }
    readComparison();
    if (!options_.motion.empty()) {
        hasMotion_ = Field("--motion", typedOption(options_.motion)).choice({"off", "on"}) == 1;
    }
    if (!options_.aspect.empty()) {
        isWidescreen_ = Field("--aspect", typedOption(options_.aspect)).choice({"auto", "16:9"}) == 1;
    }
    if (!options_.at.empty()) {
        at_ = Field("--at", typedOption(options_.at)).time();
    }
    if (!options_.from.empty()) {
        span_.from = Field("--from", typedOption(options_.from)).time();
    }
    if (!options_.length.empty()) {
        span_.length = Field("--length", typedOption(options_.length)).duration();
    }
    if (!options_.partition.empty()) {
        choices_.watch.partition = parsePartitionName(options_.partition);
        if (!choices_.watch.partition) {
            throw InputError(filled(tr("--partition: write \"%1\" as a topic and a number, as in first-0"),
                                    options_.partition));
        }
    }
    if (options_.nodes.size() == 1 || options_.nodes.size() > TraceRequest::kMaxNodes) {
        throw InputError(filled(tr("--nodes takes 2 to %1 clients and brokers"), TraceRequest::kMaxNodes));
    }
    for (const std::string& kind : options_.unfolded) {
        choices_.traceRequest.unfolded.insert(static_cast<Routine>(
            Field("--unfold", typedOption(kind)).choice({kRoutineNames.begin(), kRoutineNames.end()})));
    }
}

void ChartOptions::readComparison() {
    const auto textsOf = [](const std::vector<std::string>& values) {
        QStringList texts;
        for (const std::string& value : values) {
            texts << toText(value);
        }
        texts.removeAll(QString());
        return texts;
    };
    choices_.variation = VariationReader::parseAll(textsOf(options_.vary), textsOf(options_.options));
    if (!options_.lag.empty()) {
        choices_.lagMeasure =
            static_cast<LagMeasure>(Field("--lag", typedOption(options_.lag)).choice(lagMeasureNames()));
    }
}

ChartData ChartOptions::dataFor(const ChartKind& kind, const Scenario& scenario) const {
    const Instant at = momentIn(scenario);
    Run run(std::make_shared<const Scenario>(scenario));
    // Bad options are refused before a long run, unless they may name what a command makes.
    if (hasTypedCommands(scenario)) {
        advanceWithProgress(run, at, TerminalProgress());
    }
    if (kind.needsGroup() && run.groups().empty()) {
        throw InputError({.cause = tr("there is no consumer group, and this chart needs one")},
                         toText(options_.scenario.file));
    }
    ChartData data = choices_;
    if (kind.type == viewType("replicas")) {
        data.watch.replicasOf = data.watch.partition;
    } else if (kind.type == viewType("flow") && data.watch.partition && data.logCursor.wanted) {
        data.watch.record = {*data.watch.partition, *data.logCursor.wanted};
    }
    if (!options_.group.empty()) {
        data.onlyGroup = groupNamed(run, options_.group);
    }
    if (kind.type->replay == ViewType::Replay::Comparison) {
        // Called only as a check: it throws if the variation does not suit the scenario.
        Variants::of(scenario, data.variation, data.onlyGroup.value_or(0));
    }
    const World& world = run.world();
    data.traceRequest = traceRequestOf(world, at);
    if (!options_.consumer.empty()) {
        data.watch.consumer =
            nodeNamed("--consumer", options_.consumer, world,
                      indexOf(world.cluster().firstClient()) + scenario.setup.producers.size());
    }
    if (!options_.producer.empty()) {
        data.watch.producer = Field("--producer", typedOption(options_.producer)).oneOf(run.writerNames());
    }
    const std::optional<PartitionName>& partition = choices_.watch.partition;
    if (partition && !mayComeToExist(*partition, scenario, world, at)) {
        refusePartition();
    }

    advanceWithProgress(run, at, TerminalProgress());
    if (partition && world.metadata().find(world.names().idOf(*partition)) == nullptr) {
        refusePartition();
    }
    data.observe(run);
    if (kind.type == viewType("transactions") && !data.watch.producer.empty() &&
        !data.snapshot->transactions.hasProcess(data.watch.producer)) {
        throw InputError(filled(tr("--producer: %1 has no transactional.id"), data.watch.producer));
    }
    data.completeFor(*kind.type, TerminalProgress());
    return data;
}

void ChartOptions::applyLookTo(ChartData& data, bool isAnimated) const {
    data.hasMotion = hasMotion_.value_or(isAnimated || data.hasMotion);
    data.isWidescreen = isWidescreen_;
}

Animation::Span ChartOptions::spanUpTo(Instant end) const {
    const Animation::Span span{.from = span_.from, .to = end, .length = span_.length};
    span.check();
    return span;
}

TraceRequest ChartOptions::traceRequestOf(const World& world, Instant at) const {
    TraceRequest request = choices_.traceRequest;
    request.from = span_.from;
    if (request.from > at) {
        throw InputError(filled(tr("--from must not be later than the chart's moment, %1"), at));
    }
    for (const std::string& name : options_.nodes) {
        request.nodes.push_back(nodeNamed("--nodes", name, world, indexOf(kMetadataNode) + 1));
    }
    return request;
}

/// Looks the name up among the nodes from index `first` on. Throws InputError if it is not there.
std::string ChartOptions::nodeNamed(const char* option, const std::string& name, const World& world,
                                    std::size_t first) {
    QStringList names;
    for (std::size_t index = first; index < world.names().nodes.size(); ++index) {
        names << toText(world.names().nodes[idAt<NodeId>(index)]);
    }
    return names[static_cast<qsizetype>(Field(option, typedOption(name)).choice(names))].toStdString();
}

void ChartOptions::refusePartition() const {
    throw InputError(
        filled(tr("--partition: there is no partition \"%1\" at the chart's moment"), options_.partition));
}

} // namespace lab
