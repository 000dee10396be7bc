#include "models/lesson/facts.h"

#include "models/io/errors.h"
#include "models/scenario/field.h"
#include "models/scenario/part.h"
#include "models/text/words.h"

namespace lab {

namespace {

Value perSecond(const FactCall& call) {
    const Duration span(call.amount(1, Value::Kind::Span));
    return Value::number(
        span > Duration::zero() ? std::llround(static_cast<double>(call.amount(0)) / toSeconds(span)) : 0);
}

Value asBytes(const FactCall& call) {
    Value value = Value::number(call.amount(0));
    value.text = Words::bytes(value.amount);
    return value;
}

Value nth(const FactCall& call) {
    return Value::name(call.value(0).names.value(call.amount(1) - 1).toStdString());
}

/// The value of a setting of a client, a topic or the cluster.
Value setting(const FactCall& call) {
    const Setup& setup = call.snapshot().scenario->setup;
    const std::string owner = call.name(0);
    const std::string key = call.name(1);
    std::pair scoped(Scope::Broker, setup.cluster.config);
    if (const TopicSpec* topic = findNamed(setup.topics, owner)) {
        scoped = {Scope::Topic, topic->config};
    } else if (findNamed(setup.producers, owner) != nullptr) {
        scoped = {Scope::Producer, call.producer(0).spec.config};
    } else if (owner != "cluster") {
        scoped = {Scope::Consumer, call.consumer(0).spec.config};
    }
    const SettingTable& table = setup.cluster.kafka->settings(scoped.first);
    const Setting* known = table.find(key);
    if (known == nullptr) {
        throw InputError(filled(FactCall::tr("%1 has no setting %2"), owner, key));
    }
    const bool isInherited = !known->brokerKey.empty() && !scoped.second.contains(key);
    const std::string text = isInherited ? setup.cluster.reader().text(known->brokerKey)
                                         : ConfigReader(table, scoped.second).text(key);
    if (known->type != SettingType::Integer) {
        return Value::name(text);
    }
    return Value::measure(key.ends_with(".ms") ? Value::Kind::Span : Value::Kind::Number, std::stoll(text));
}

Value lastRefusal(const FactCall& call) {
    const auto* refused =
        latestEvent<event::ActionRejected>(call.snapshot(), [](const auto& /*candidate*/) { return true; });
    return Value::name(
        refused != nullptr ? std::visit([](auto reason) { return nameOf(reason); }, refused->reason) : "");
}

// A command may be about to make the topic or the group, so these two are 0 while there is none.

Value partitionCountOfTopic(const FactCall& call) {
    const std::optional<TopicId> topic = call.snapshot().names->topics.find(call.name(0));
    return Value::number(topic ? call.snapshot().metadata.partitionCount(*topic) : 0);
}

Value memberCountOfGroup(const FactCall& call) {
    const std::vector<GroupView>& groups = call.snapshot().groups;
    const auto found = std::ranges::find(groups, GroupId{call.name(0)}, &GroupView::id);
    return Value::number(found != groups.end() ? static_cast<std::int64_t>(found->memberCount) : 0);
}

constexpr std::array kGeneralFacts{
    Fact{"partition-count", 1, partitionCountOfTopic},
    Fact{"member-count", 1, memberCountOfGroup},
    Fact{"now", 0,
         [](const FactCall& call) {
             return Value::time(call.snapshot().now);
         }},
    Fact{"since", 1,
         [](const FactCall& call) {
             return Value::span(call.snapshot().now - call.step(0).time());
         }},
    Fact{"took", 1,
         [](const FactCall& call) {
             return Value::span(call.scene().reached - call.step(0).time());
         }},
    Fact{"count", 1,
         [](const FactCall& call) {
             return Value::number(call.value(0).names.size());
         }},
    Fact{"nth", 2, nth},
    Fact{"per-second", 2, perSecond},
    Fact{"bytes", 1, asBytes},
    Fact{"setting", 2, setting},
    Fact{"refusal", 0, lastRefusal},
};

} // namespace

const Value& FactCall::value(std::size_t index) const {
    if (index >= arguments_.size()) {
        throw InputError(filled(tr("%1() needs more between its brackets"), fact_));
    }
    return arguments_[index];
}

std::int64_t FactCall::amount(std::size_t index, Value::Kind kind) const {
    if (value(index).kind != kind) {
        refuse(index, kind == Value::Kind::Number ? tr("a number") : tr("a span of time"));
    }
    return value(index).amount;
}

std::string FactCall::name(std::size_t index) const {
    const Value& given = value(index);
    return (given.names.size() == 1 ? given.names.front() : given.text).toStdString();
}

std::size_t FactCall::choice(std::size_t index, const QStringList& choices) const {
    return Field(fact_ + "()", YamlNode::typed(toText(name(index)))).choice(choices);
}

const Scene& FactCall::step(std::size_t index) const {
    return sceneNamed(toText(name(index)), earlier_);
}

const GroupView& FactCall::group(std::size_t index) const {
    const auto found = std::ranges::find(snapshot().groups, GroupId{name(index)}, &GroupView::id);
    if (found == snapshot().groups.end()) {
        refuse(index, tr("a group"));
    }
    return *found;
}

const ConsumerView& FactCall::consumer(std::size_t index) const {
    const ConsumerView* found = snapshot().findConsumer(name(index));
    if (found == nullptr) {
        refuse(index, tr("a consumer"));
    }
    return *found;
}

const ProducerView& FactCall::producer(std::size_t index) const {
    for (const ProducerView& producer : snapshot().producers) {
        if (producer.spec.name == name(index)) {
            return producer;
        }
    }
    refuse(index, tr("a producer"));
}

const BrokerView& FactCall::broker(std::size_t index) const {
    for (const BrokerView& broker : snapshot().cluster.brokers) {
        if (brokerName(broker.id) == name(index)) {
            return broker;
        }
    }
    refuse(index, tr("a broker"));
}

TopicPartition FactCall::partition(std::size_t index) const {
    const Names& names = *snapshot().names;
    const std::optional<PartitionName> parsed = parsePartitionName(name(index));
    if (!parsed || !names.topics.find(parsed->topic) ||
        snapshot().cluster.find(names.idOf(*parsed)) == nullptr) {
        refuse(index, tr("a partition"));
    }
    return names.idOf(*parsed);
}

const PartitionView& FactCall::readPartition(std::size_t index) const {
    const std::optional<std::size_t> row = groupOnView().indexOfPartition(partition(index));
    if (!row) {
        refuse(index, tr("a partition of the group on view"));
    }
    return groupOnView().partitions[*row];
}

const GroupView& FactCall::groupOnView() const {
    return require(data().focus().group, "assignment");
}

void FactCall::refuse(std::size_t index, const QString& wanted) const {
    throw InputError(
        filled(tr("%1() needs %2, and \"%3\" is not one at %4"), fact_, wanted, name(index), snapshot().now));
}

void FactCall::refuseChart(const char* chart) const {
    throw InputError(
        filled(tr("%1() needs a step that has something to show in the %2 chart"), fact_, chart));
}

const std::vector<Fact>& allFacts() {
    static const std::vector<Fact> facts = [] {
        std::vector<Fact> all(kGeneralFacts.begin(), kGeneralFacts.end());
        std::ranges::copy(groupFacts(), std::back_inserter(all));
        std::ranges::copy(clusterFacts(), std::back_inserter(all));
        std::ranges::copy(outcomeFacts(), std::back_inserter(all));
        return all;
    }();
    return facts;
}

const Scene& sceneNamed(const QString& id, std::span<const Scene> scenes) {
    const auto found = std::ranges::find(scenes, id, &Scene::id);
    if (found == scenes.end()) {
        throw InputError(filled(FactCall::tr("no earlier step has the id \"%1\""), id));
    }
    return *found;
}

} // namespace lab
