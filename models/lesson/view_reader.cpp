#include "models/lesson/view_reader.h"

#include "broker/core/contains.h"
#include "models/lesson/lesson_reader.h"
#include "models/text/words.h"

namespace lab {

namespace {

std::string chosenName(const Field& field, const QStringList& names) {
    return names[static_cast<qsizetype>(field.choice(names))].toStdString();
}

const ViewType* chosenView(const Field& field) {
    std::vector<const ViewType*> offered;
    QStringList names;
    for (const ViewType& type : kViewTypes) {
        if (type.inLessons != ViewType::InLessons::Never) {
            offered.push_back(&type);
            names << type.name;
        }
    }
    return offered[field.choice(names)];
}

} // namespace

Scene ViewReader::read(const YamlNode& view, const Run& run) {
    const Scenario& scenario = *run.scenario();
    const Names& names = run.world().names();
    const YamlNode map =
        view.kind == YamlNode::Kind::Map
            ? view
            : YamlNode{.kind = YamlNode::Kind::Map, .items = {view}, .keys = {YamlNode::typed("chart")}};
    const Fields fields(Field("view", map),
                        {"chart", "group", "consumer", "producer", "partition", "broker", "offset", "lookup",
                         "vary", "nodes", "unfold", "unit", "lag", "panel"});
    Scene scene{.view = chosenView(fields.require("chart")), .data = {.hasMotion = true}};
    const std::vector<GroupRecorder>& groups = run.groups();
    if (groups.empty() && scene.view->inLessons == ViewType::InLessons::WithGroup) {
        view.fail(tr("there is no consumer group, and this chart needs one"));
    }
    QStringList ids;
    std::ranges::transform(groups, std::back_inserter(ids),
                           [](const GroupRecorder& group) { return toText(group.id()); });
    const std::optional<Field> group = fields.find("group");
    scene.data.onlyGroup = group ? group->choice(ids) : 0;
    QStringList consumers;
    if (!groups.empty()) {
        std::ranges::transform(groups[*scene.data.onlyGroup].consumers(), std::back_inserter(consumers),
                               [&names](NodeId consumer) { return toText(names.nodes[consumer]); });
    }
    const std::optional<Field> consumer = fields.find("consumer");
    scene.data.watch.consumer =
        consumer ? chosenName(*consumer, consumers) : consumers.value(0).toStdString();
    if (const auto producer = fields.find("producer")) {
        scene.data.watch.producer = producer->oneOf(run.writerNames());
    }
    // Flow has all groups in one picture, so a still of it has too unless the step names one.
    if (!group && scene.view == viewType("flow")) {
        scene.data.onlyGroup.reset();
    }
    readComparison(fields, scene.data);
    if (const auto panel = fields.find("panel")) {
        const std::string name = panel->oneOf({"timeline", "consoles", "terminal"});
        scene.showsConsoles = name == "consoles";
        scene.terminal = name == "terminal" ? std::optional(1) : std::nullopt;
    }
    if (const auto unit = fields.find("unit")) {
        scene.data.unit = static_cast<TrafficUnit>(unit->choice({"records", "bytes"}));
    }
    readLog(fields, scenario, names, scene);
    readTrace(fields, names, scene.data.traceRequest);
    return scene;
}

void ViewReader::readComparison(const Fields& fields, ChartData& data) {
    if (const auto vary = fields.find("vary")) {
        try {
            data.variation = VariationReader::parseAll({vary->text()}, {});
        } catch (const InputError& error) {
            vary->fail(error.diagnostic().cause);
        }
    }
    if (const auto lag = fields.find("lag")) {
        data.lagMeasure = static_cast<LagMeasure>(lag->choice(lagMeasureNames()));
    }
}

void ViewReader::readLog(const Fields& fields, const Scenario& scenario, const Names& names, Scene& scene) {
    if (const auto partition = fields.find("partition")) {
        scene.data.watch.partition = parsePartitionName(partition->name());
        if (!scene.data.watch.partition || !names.topics.find(scene.data.watch.partition->topic)) {
            partition->fail(
                filled(tr("there is no partition \"%1\"; write it as in first-0"), partition->name()));
        }
    }
    if (const auto broker = fields.find("broker")) {
        scene.data.watch.broker = BrokerId{broker->count(0, scenario.setup.cluster.brokers - 1)};
    }
    LogCursor& cursor = scene.data.logCursor;
    const std::optional<Field> lookup = fields.find("lookup");
    if (lookup || fields.has("offset")) {
        (lookup ? cursor.wanted : cursor.top) =
            fields.require("offset").integer(0, std::numeric_limits<Offset>::max());
    }
    // The same two fields select the partition in Replicas, and a record in Flow.
    Watch& watch = scene.data.watch;
    if (scene.view == viewType("replicas")) {
        watch.replicasOf = watch.partition;
    } else if (scene.view == viewType("flow") && watch.partition && cursor.top) {
        watch.record = {*watch.partition, *cursor.top};
    }
    if (lookup) {
        cursor.step = static_cast<LookupStep>(lookup->choice({"segment", "index", "scan"}));
    }
}

void ViewReader::readTrace(const Fields& fields, const Names& names, TraceRequest& request) {
    QStringList nodes;
    for (std::size_t index = indexOf(kMetadataNode) + 1; index < names.nodes.size(); ++index) {
        nodes << toText(names.nodes[idAt<NodeId>(index)]);
    }
    for (const Field& node : oneOrMore(fields.find("nodes"))) {
        if (const std::string name = chosenName(node, nodes); !contains(request.nodes, name)) {
            request.nodes.push_back(name);
        }
    }
    if (request.nodes.size() == 1 || request.nodes.size() > TraceRequest::kMaxNodes) {
        fields.require("nodes").fail(
            filled(tr("nodes takes 2 to %1 clients and brokers"), TraceRequest::kMaxNodes));
    }
    for (const Field& kind : oneOrMore(fields.find("unfold"))) {
        request.unfolded.insert(
            static_cast<Routine>(kind.choice({kRoutineNames.begin(), kRoutineNames.end()})));
    }
}

} // namespace lab
