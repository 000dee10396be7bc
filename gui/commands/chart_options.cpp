#include "gui/commands/chart_options.h"

#include "gui/commands/terminal.h"
#include "models/io/errors.h"
#include "models/run/run.h"
#include "models/scenario/field.h"
#include "models/text/words.h"

namespace lab {

namespace {

YamlNode typedOption(const std::string& option) {
    return YamlNode::typed(toText(option));
}

std::size_t groupNamed(const Scenario& scenario, const std::string& name) {
    QStringList names;
    for (const GroupSpec& group : scenario.setup.groups) {
        names << toText(group.id);
    }
    return Field("--group", typedOption(name)).choice(names);
}

} // namespace

ChartData ChartOptions::dataFor(const ChartKind& kind, const Scenario& scenario,
                                const ExportOptions& options) {
    if (kind.needsGroup() && scenario.setup.groups.empty()) {
        throw InputError({.cause = tr("there is no consumer group, and this chart needs one")},
                         toText(options.scenario.file));
    }
    ChartData data{.search = toText(options.find),
                   .unit = options.inBytes ? TrafficUnit::Bytes : TrafficUnit::Records};
    if (!options.group.empty()) {
        data.onlyGroup = groupNamed(scenario, options.group);
    }
    if (!options.offset.empty()) {
        data.logCursor.wanted =
            Field("--offset", typedOption(options.offset)).integer(0, std::numeric_limits<Offset>::max());
    }
    if (const QString vary = toText(options.vary); !vary.isEmpty()) {
        data.variation = Variants::parse(vary.section('=', 0, 0), vary.section('=', 1));
    }
    const Instant at =
        options.at.empty() ? kStart + scenario.duration : Field("--at", typedOption(options.at)).time();

    Run run(std::make_shared<const Scenario>(scenario));
    const World& world = run.world();
    data.traceRequest = traceRequestOf(options, world, at);

    if (!options.consumer.empty()) {
        data.watch.consumer =
            nodeNamed("--consumer", options.consumer, world,
                      indexOf(world.cluster().firstClient()) + scenario.setup.producers.size());
    }
    advanceWithProgress(run, at, TerminalProgress());
    data.watch.partition = partitionNamed(world, options.partition);
    data.observe(run);
    Charts::complete(kind, data, TerminalProgress());
    return data;
}

Animation::Span ChartOptions::spanOf(const ExportOptions& options, Instant end) {
    Animation::Span span{
        .from = options.from.empty() ? kStart : Field("--from", typedOption(options.from)).time(), .to = end};
    if (!options.length.empty()) {
        span.length = Field("--length", typedOption(options.length)).duration();
    }
    return span;
}

TraceRequest ChartOptions::traceRequestOf(const ExportOptions& options, const World& world, Instant at) {
    TraceRequest request{.from = options.from.empty() ? kStart
                                                      : Field("--from", typedOption(options.from)).time()};
    if (request.from > at) {
        throw InputError(filled(tr("--from must not be later than the chart's moment, %1"), at));
    }
    if (options.nodes.size() == 1 || options.nodes.size() > TraceRequest::kMaxNodes) {
        throw InputError(filled(tr("--nodes takes 2 to %1 clients and brokers"), TraceRequest::kMaxNodes));
    }
    for (const std::string& name : options.nodes) {
        request.nodes.push_back(nodeNamed("--nodes", name, world, indexOf(kMetadataNode) + 1));
    }
    for (const std::string& kind : options.unfolded) {
        request.unfolded.insert(static_cast<Routine>(
            Field("--unfold", typedOption(kind)).choice({kRoutineNames.begin(), kRoutineNames.end()})));
    }
    return request;
}

/// Among the nodes from `first` on.
std::string ChartOptions::nodeNamed(const char* option, const std::string& name, const World& world,
                                    std::size_t first) {
    QStringList names;
    for (std::size_t index = first; index < world.names().nodes.size(); ++index) {
        names << toText(world.names().nodes[idAt<NodeId>(index)]);
    }
    return names[static_cast<qsizetype>(Field(option, typedOption(name)).choice(names))].toStdString();
}

std::optional<PartitionName> ChartOptions::partitionNamed(const World& world, const std::string& text) {
    if (text.empty()) {
        return std::nullopt;
    }
    std::optional<PartitionName> name = parsePartitionName(text);
    if (!name || !world.names().topics.find(name->topic) ||
        world.metadata().find(world.names().idOf(*name)) == nullptr) {
        throw InputError(
            filled(tr("--partition: there is no partition \"%1\"; write it as in first-0"), text));
    }
    return name;
}

} // namespace lab
