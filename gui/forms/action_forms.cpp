#include "gui/forms/action_forms.h"

#include "models/scenario/edits.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <ranges>

namespace lab {

namespace {

template <typename Value>
std::optional<Value> ifChanged(const Value& old, const Value& value) {
    return value == old ? std::nullopt : std::optional(value);
}

/// What an action must say to turn `old` into `wanted`.
ConfigChange difference(const Config& old, const Config& wanted) {
    ConfigChange change;
    for (const auto& [key, value] : old) {
        change[key] = std::nullopt;
    }
    for (const auto& [key, value] : wanted) {
        change[key] = value;
        if (const auto former = old.find(key); former != old.end() && former->second == value) {
            change.erase(key);
        }
    }
    return change;
}

/// A consumer does not start with the settings of the protocol that it has left, so the change takes them
/// away.
void dropSettingsOfOtherProtocol(ConfigChange& change, const Scenario& scenario, const GroupId& id,
                                 const Config& wanted) {
    const GroupSpec& group = *findGroup(scenario.setup, id.value);
    const bool isClassic =
        ConfigReader(scenario.setup.cluster.kafka->consumer, wanted).groupType() == GroupType::Classic;
    const auto drop = [&](const Config& config) {
        for (const auto& [key, value] : config) {
            if (isClassic ? key == kRemoteAssignorKey : contains(kClassicOnlyKeys, key)) {
                change[key] = std::nullopt;
            }
        }
    };
    drop(wanted);
    for (const ConsumerSpec& consumer : group.consumers) {
        drop(overlaid(group.config, consumer.config));
    }
}

} // namespace

void ActionForms::build(FormDialog& form, const Part& part, const Snapshot& snapshot) {
    if (part.kind == Part::Kind::Topic) {
        addPartitions(form, part.name, snapshot);
    } else if (part.kind == Part::Kind::Group) {
        resetOffsets(form, {part.name}, snapshot.now);
    } else if (const ConsumerView* view = snapshot.findConsumer(part.name)) {
        consumer(form, *view, snapshot.now);
    } else {
        producer(form, *snapshot.findProducer(part.name), snapshot.now);
    }
}

void ActionForms::addPartitions(FormDialog& form, const std::string& topic, const Snapshot& snapshot) {
    const std::int32_t current = snapshot.metadata.partitionCount(snapshot.names->topics.at(topic));
    form.setHeading(tr("Add partitions"), filled(tr("Topic %1 has %2. A topic can grow, but never shrink."),
                                                 topic, Words::partitions(current)));
    const auto total = form.addCount(tr("The new total"), current + 1, current + 1, limits::kPartitions);
    form.onAccept([=, now = snapshot.now](Scenario& scenario) {
        addAction(scenario, now, AddPartitions{topic, total()});
    });
}

void ActionForms::resetOffsets(FormDialog& form, const GroupId& group, Instant now) {
    form.setHeading(tr("Reset offsets"),
                    filled(tr("Kafka refuses this while group %1 has members, so close them first."), group));
    const auto choice = form.addChoice(
        tr("Reset to"), {tr("the earliest record"), tr("the end of the log"), tr("this offset:")}, 0);
    const auto offset = form.addCount(tr("Offset"), 0, 0, std::numeric_limits<std::int32_t>::max());
    form.onAccept([=](Scenario& scenario) {
        ResetOffsets reset{group, choice() == 0 ? LogEnd::Earliest : LogEnd::Latest};
        if (choice() == 2) {
            reset.to = Offset{offset()};
        }
        addAction(scenario, now, reset);
    });
}

void ActionForms::rollingRestart(FormDialog& form, const GroupView& group, Instant now) {
    using namespace std::chrono_literals;
    form.setHeading(filled(tr("Rolling restart of %1"), group.id),
                    filled(tr("From %1 on, the consumers are restarted in turn, with the settings that you "
                              "change here. To migrate the group, change group.protocol."),
                           Words::clock(now)));
    const auto every = form.addDuration(tr("One batch every"), 15s);
    const auto down = form.addDuration(tr("Each is down for"), 3s);
    const auto batch = form.addCount(tr("Consumers in a batch"), 1, 1, limits::kConsumers);
    const auto how = form.addChoice(tr("Each is"), {tr("closed"), tr("killed")}, 0);
    // The last consumer is the last that an earlier restart has changed.
    const auto last = std::ranges::find_if_not(std::views::reverse(group.consumers), &ConsumerView::isReal);
    const Config old = last != group.consumers.rend() ? last->spec.config : Config();
    const auto settings = form.addSettings(Scope::Consumer, old);
    form.onAccept([=, id = group.id](Scenario& scenario) {
        const Config wanted = settings();
        ConfigChange change = difference(old, wanted);
        if (change.contains(kGroupProtocolKey)) {
            dropSettingsOfOtherProtocol(change, scenario, id, wanted);
        }
        addAction(scenario, now,
                  RollingRestart{id, every(), down(), how() == 0 ? ProcessSignal::Stop : ProcessSignal::Kill,
                                 batch(), std::move(change)});
    });
}

void ActionForms::powerCut(FormDialog& form, const Snapshot& snapshot, BrokerId suggested) {
    form.setHeading(tr("Power cut"),
                    tr("The broker dies as if killed, and its logs lose what had not reached the disk. Kafka "
                       "leaves that to the operating system, which on Linux may take half a minute."));
    QStringList brokers;
    for (const BrokerView& broker : snapshot.cluster.brokers) {
        brokers << toText(brokerName(broker.id));
    }
    const auto lose = form.addDuration(tr("Its logs lose the last"), std::chrono::seconds(30));
    const auto broker = form.addChoice(tr("Broker"), brokers, suggested.value);
    form.onAccept([=, now = snapshot.now](Scenario& scenario) {
        addAction(scenario, now, PowerCut{brokerName({broker()}), lose()});
    });
}

void ActionForms::producer(FormDialog& form, const ProducerView& producer, Instant now) {
    const ProducerSpec& old = producer.spec;
    form.setWindowTitle(filled(tr("Change %1"), old.name));
    const auto rate = form.addRate(tr("Records a second"), old.rate);
    reconfigure(form, Scope::Producer, old.config, producer.state, now,
                [=] { return Reconfigure{.client = old.name, .rate = ifChanged(old.rate, rate())}; });
}

void ActionForms::consumer(FormDialog& form, const ConsumerView& consumer, Instant now) {
    const ConsumerSpec& old = consumer.spec;
    form.setWindowTitle(filled(tr("Change %1"), old.name));
    const auto processingTime = form.addDuration(tr("Time for a record"), old.processingTime);
    const auto topics = form.addTopics(tr("Topics"), old.topics.value_or(std::vector<std::string>()));
    reconfigure(form, Scope::Consumer, old.config, consumer.state, now, [=, oldTopics = topics()] {
        return Reconfigure{.client = old.name,
                           .processingTime = ifChanged(old.processingTime, processingTime()),
                           .topics = ifChanged(oldTopics, topics())};
    });
}

void ActionForms::reconfigure(FormDialog& form, Scope scope, const Config& config, ProcessState state,
                              Instant now, const std::function<Reconfigure()>& describe) {
    form.setHeading(
        form.windowTitle(),
        filled(tr("This is an action at %1. A client reads its Kafka settings only when it starts."),
               Words::clock(now)));
    FormDialog::Reader<bool> restarts = [] {
        return false;
    };
    if (state == ProcessState::Running) {
        restarts = form.addCheck(tr("Close and restart it if its Kafka settings change"), true);
    }
    const auto settings = form.addSettings(scope, config);
    form.onAccept([=](Scenario& scenario) {
        Reconfigure change = describe();
        change.config = difference(config, settings());
        if (change != Reconfigure{.client = change.client}) {
            addAction(scenario, now, change);
        }
        if (restarts() && !change.config.empty()) {
            addRestart(scenario, now, change.client);
        }
    });
}

} // namespace lab
