#include "gui/forms/setup_forms.h"

#include "broker/sim/world/initial_cluster.h"
#include "models/scenario/edits.h"
#include "models/scenario/limits.h"
#include "models/scenario/part_edits.h"
#include "models/scenario/scenario_file.h"
#include "models/scenario/scenario_writer.h"
#include "models/scenario/setup_reader.h"
#include "models/story/event_text.h"
#include "models/text/words.h"

namespace lab {

namespace {

constexpr std::int64_t kLargestInt = std::numeric_limits<std::int32_t>::max();

/// Puts the spec in the place of the part, or at the end if the part is new.
template <typename Spec>
void store(Scenario& scenario, std::vector<Spec>& specs, const Part& part, Spec spec) {
    renameMentions(scenario, part, spec.name);
    if (Spec* old = findNamed(specs, part.name)) {
        *old = std::move(spec);
    } else {
        specs.push_back(std::move(spec));
    }
}

template <typename Spec>
Spec existingOr(const std::vector<Spec>& specs, const Part& part, const Spec& fresh) {
    const Spec* existing = findNamed(specs, part.name);
    return existing != nullptr ? *existing : fresh;
}

std::vector<std::string> firstTopicOf(const Setup& setup) {
    return setup.topics.empty() ? std::vector<std::string>() : std::vector{setup.topics.front().name};
}

/// Turns auto-commit off for a transactional consumer, unless the user has chosen. By Kafka's default it
/// would also commit outside its transactions.
void commitOnlyInTransactions(ConsumerSpec& consumer, const GroupSpec& group) {
    if (consumer.producerConfig.contains(kTransactionalIdKey) && !group.isShare &&
        !group.config.contains("enable.auto.commit")) {
        consumer.config.try_emplace("enable.auto.commit", "false");
    }
}

/// Stands for a field that this form does not have.
template <typename Value>
FormDialog::Reader<Value> withoutField(const Value& value) {
    return [value] {
        return value;
    };
}

/// In the order of OnError.
QStringList reactionsIn(const GroupSpec& group) {
    QStringList reactions{SetupForms::tr("crash"), SetupForms::tr("skip it")};
    if (group.isShare) {
        reactions << SetupForms::tr("release it, for another delivery")
                  << SetupForms::tr("reject it, so that it is archived");
    }
    return reactions;
}

} // namespace

void SetupForms::build(FormDialog& form, const Part& part, Instant now, const GroupId& group) {
    const Setup& setup = form.scenario().setup;
    switch (part.kind) {
    case Part::Kind::Cluster:
        cluster(form);
        break;
    case Part::Kind::ScenarioAction:
        action(form, part.index);
        break;
    case Part::Kind::Topic:
        topic(form, part);
        break;
    case Part::Kind::Producer:
        producer(form, part, now);
        break;
    case Part::Kind::Group:
        SetupForms::group(form, part);
        break;
    case Part::Kind::Consumer:
        consumer(form, part, now,
                 part.name.empty() ? *findGroup(setup, group.value) : *findGroupOfConsumer(setup, part.name));
        break;
    }
}

void SetupForms::cluster(FormDialog& form) {
    const Scenario& old = form.scenario();
    form.setHeading(tr("Scenario and cluster"), replayNote());
    const auto title = form.addText(tr("Title"), toText(old.title));
    const auto duration = form.addDuration(tr("Duration"), old.duration);
    const auto seed = form.addSeed(tr("Seed"), old.setup.seed);
    const auto version =
        form.addChoice(tr("Version of Kafka"), kafkaVersionNames(),
                       static_cast<int>(old.setup.cluster.kafka - KafkaVersion::all().data()));
    const auto brokers = form.addCount(tr("Brokers"), old.setup.cluster.brokers, 1, limits::kBrokers);
    const auto controller = form.addChoice(tr("Controller"), {tr("KRaft"), tr("ZooKeeper mode")},
                                           static_cast<int>(old.setup.cluster.controller));
    const auto truncation =
        form.addChoice(tr("A follower truncates"),
                       {tr("by leader epoch"), tr("to its high watermark, as before Kafka 0.11")},
                       static_cast<int>(old.setup.cluster.truncation));
    const auto settings = form.addSettings(Scope::Broker, old.setup.cluster.config);
    form.onAccept([=](Scenario& scenario) {
        scenario.title = title().toStdString();
        scenario.duration = duration();
        scenario.setup.seed = seed();
        ClusterSpec& cluster = scenario.setup.cluster;
        cluster.kafka = &KafkaVersion::all()[version()];
        cluster.brokers = brokers();
        cluster.controller = static_cast<ControllerMode>(controller());
        cluster.truncation = static_cast<TruncationRule>(truncation());
        cluster.config = settings();
    });
}

void SetupForms::action(FormDialog& form, std::size_t index) {
    const TimedAction old = form.scenario().actions[index];
    form.setHeading(filled(tr("Action: %1"), EventText::of(old.action)),
                    tr("The run is replayed with it, up to the present moment."));
    const auto at = form.addDuration(tr("At"), old.at - kStart);
    FormDialog::Reader<Action> action;
    if (const auto* signal = std::get_if<Signal>(&old.action)) {
        // In the order of ProcessSignal.
        const auto verb =
            form.addChoice(tr("Do"), {tr("Kill"), tr("Close"), tr("Start"), tr("Freeze"), tr("Thaw")},
                           static_cast<int>(signal->verb));
        const auto target = form.addName(tr("To"), textOf(signal->target));
        action = [=] {
            return Signal{static_cast<ProcessSignal>(verb()), target()};
        };
    } else {
        const auto fields = form.addText(tr("As in a scenario file"), toText(toYaml(old.action)));
        action = [fields, setup = form.scenario().setup] {
            return ScenarioFile::parseAction(setup, fields());
        };
    }
    form.onAccept([=](Scenario& scenario) { replaceAction(scenario, index, {kStart + at(), action()}); });
}

void SetupForms::topic(FormDialog& form, const Part& part) {
    const Setup& setup = form.scenario().setup;
    const TopicSpec old =
        existingOr(setup.topics, part, {unusedName(setup, "topic"), 3, std::min(3, setup.cluster.brokers)});
    form.setHeading(tr("Topic"), replayNote());
    const auto name = form.addName(tr("Name"), old.name);
    const auto partitions = form.addCount(tr("Partitions"), old.partitions, 1, limits::kPartitions);
    const auto factor =
        form.addCount(tr("Replication factor"), old.replicationFactor, 1, setup.cluster.brokers);
    const auto placement = form.addPlacement(tr("Replicas"), old.replicas);
    const auto settings = form.addSettings(
        Scope::Topic, old.config, TopicConfig::defaultsOf(*setup.cluster.kafka, setup.cluster.config));
    form.onAccept([=](Scenario& scenario) {
        TopicSpec topic{name(), partitions(), factor(), placement(), settings()};
        // If the counts have changed and the placement has not, fall back to the default placement.
        if (topic.replicas == old.replicas &&
            (topic.partitions != old.partitions || topic.replicationFactor != old.replicationFactor)) {
            topic.replicas.clear();
        }
        topic.logEnds = old.logEnds;
        if (topic.replicas == old.replicas) {
            topic.leaders = old.leaders;
            topic.isrs = old.isrs;
            topic.elrs = old.elrs;
        }
        store(scenario, scenario.setup.topics, part, std::move(topic));
    });
}

void SetupForms::producer(FormDialog& form, const Part& part, Instant now) {
    const Setup& setup = form.scenario().setup;
    const ProducerSpec old = existingOr(setup.producers, part,
                                        {.name = unusedName(setup, "P"),
                                         .topic = topicNamesOf(setup).back(),
                                         .rate = 10,
                                         .start = now,
                                         .placement = RecordPlacement::Partitioner});
    QStringList topics;
    for (const std::string& topic : topicNamesOf(setup)) {
        topics << toText(topic);
    }
    form.setHeading(tr("Producer"), clientNote(part, now));
    const auto name = form.addName(tr("Name"), old.name);
    const auto topic =
        form.addChoice(tr("Topic"), topics, static_cast<int>(topics.indexOf(toText(old.topic))));
    const auto rate = form.addRate(tr("Records a second"), old.rate);
    const auto size = form.addCount(tr("Bytes in a value"), old.recordSize, 0, limits::kRecordSize);
    const auto keys = form.addCount(tr("Number of keys"), old.keys, 0, kLargestInt);
    const auto hotKey = form.addShare(tr("Hot key"), old.hotKeyShare, tr("none, or its share, as in 0.8"));
    // In the order of RecordPlacement.
    const auto placement =
        form.addChoice(tr("Records without a key"),
                       {tr("go to the partitions in turn"), tr("are placed by Kafka's partitioner")},
                       static_cast<int>(old.placement));
    const auto transaction = form.addOptionalDuration(tr("Commits after"), old.transaction,
                                                      tr("with a transactional.id, as in 2s"));
    const auto start = form.addDuration(tr("Starts at"), old.start - kStart);
    const auto restartAfter = addRestartAfter(form, old.restartAfter);
    const auto settings = form.addSettings(Scope::Producer, old.config);
    form.onAccept([=](Scenario& scenario) {
        store(scenario, scenario.setup.producers, part,
              {name(), topics[topic()].toStdString(), rate(), size(), keys(), kStart + start(), settings(),
               restartAfter(), static_cast<RecordPlacement>(placement()), hotKey(), transaction()});
    });
}

void SetupForms::group(FormDialog& form, const Part& part) {
    const Setup& setup = form.scenario().setup;
    const GroupSpec* existing = findGroup(setup, part.name);
    const GroupSpec old =
        existing != nullptr ? *existing : GroupSpec{{unusedName(setup, "group")}, firstTopicOf(setup)};
    form.setHeading(tr("Group"), replayNote());
    const auto id = form.addName(tr("Group id"), old.id.value);
    const KafkaVersion& kafka = *setup.cluster.kafka;
    const auto type = form.addChoice(tr("Type"),
                                     {tr("consumer group: each partition has one owner"),
                                      tr("share group: members share partitions (Kafka 4.2)")},
                                     old.isShare ? 1 : 0);
    const auto topics = form.addTopics(tr("Topics"), old.topics);
    const auto consumers = form.addCount(tr("Consumers"), existing != nullptr ? std::ssize(old.consumers) : 2,
                                         0, limits::kConsumers);
    const auto changeTimes = addTimesOfAll(form, old);
    const auto settings = form.addSettings(Scope::Consumer, old.config);
    auto groupSettings = withoutField(Config());
    if (!kafka.group.empty()) {
        groupSettings = form.addSettings(Scope::Group, old.groupConfig,
                                         GroupConfig::defaultsOf(kafka, setup.cluster.config));
    }
    form.onAccept([=](Scenario& scenario) {
        renameMentions(scenario, part, id());
        GroupSpec* found = findGroup(scenario.setup, part.name);
        GroupSpec& group = found != nullptr ? *found : scenario.setup.groups.emplace_back();
        group = {{id()}, topics(), settings(), old.consumers, old.committed, groupSettings(), old.isShare};
        setGroupType(scenario, group, type() == 1);
        resizeGroup(scenario, group, static_cast<std::size_t>(consumers()));
        changeTimes(group);
    });
}

/// The fields show the first consumer's times. One that the user leaves alone leaves each consumer its own.
std::function<void(GroupSpec& group)> SetupForms::addTimesOfAll(FormDialog& form, const GroupSpec& old) {
    const ConsumerSpec first = old.consumers.empty() ? ConsumerSpec() : old.consumers.front();
    const std::array fields{
        std::pair(&ConsumerSpec::processingTime,
                  form.addDuration(tr("Time for a record"), first.processingTime)),
        std::pair(&ConsumerSpec::assignTime,
                  form.addDuration(tr("Time to take on a partition"), first.assignTime)),
        std::pair(&ConsumerSpec::revokeTime, form.addDuration(tr("Time to give one up"), first.revokeTime)),
    };
    return [first, fields](GroupSpec& group) {
        for (const auto& [time, read] : fields) {
            for (ConsumerSpec& consumer : group.consumers) {
                consumer.*time = read() != first.*time ? read() : consumer.*time;
            }
        }
    };
}

void SetupForms::consumer(FormDialog& form, const Part& part, Instant now, const GroupSpec& group) {
    const ConsumerSpec old =
        existingOr(group.consumers, part, {.name = unusedName(form.scenario().setup, "C"), .start = now});
    form.setHeading(filled(tr("Consumer in group %1"), group.id), clientNote(part, now));
    const auto name = form.addName(tr("Name"), old.name);
    const auto topics = form.addTopics(tr("Topics"), old.topics.value_or(group.topics));
    const auto start = form.addDuration(tr("Starts at"), old.start - kStart);
    const auto processingTime = form.addDuration(tr("Time for a record"), old.processingTime);
    const auto pollTimeout = form.addDuration(tr("Timeout of poll()"), old.pollTimeout);
    auto commit = withoutField(static_cast<int>(CommitMode::AfterProcessing));
    auto assignTime = withoutField(Duration());
    auto revokeTime = withoutField(Duration());
    if (!group.isShare) {
        assignTime = form.addDuration(tr("Time to take on a partition"), old.assignTime);
        revokeTime = form.addDuration(tr("Time to give one up"), old.revokeTime);
        commit = form.addChoice(
            tr("If auto-commit is off"),
            {tr("commit after processing"), tr("commit before processing"), tr("never commit")},
            static_cast<int>(old.commit));
    }
    const auto onError =
        form.addChoice(tr("On a poison record"), reactionsIn(group), static_cast<int>(old.onError));
    const auto restartAfter = addRestartAfter(form, old.restartAfter);
    const auto output = addOutput(form, old.output);
    const auto settings = form.addSettings(Scope::Consumer, old.config, group.config);
    const auto producerSettings = form.addSettings(Scope::Producer, old.producerConfig);
    form.onAccept([=, id = group.id](Scenario& scenario) {
        GroupSpec& home = *findGroup(scenario.setup, id.value);
        ConsumerSpec consumer{name(),
                              topics(),
                              kStart + start(),
                              processingTime(),
                              pollTimeout(),
                              static_cast<CommitMode>(commit()),
                              settings(),
                              old.owns,
                              old.memberId,
                              static_cast<OnError>(onError()),
                              restartAfter(),
                              output(),
                              output() ? producerSettings() : Config(),
                              assignTime(),
                              revokeTime()};
        commitOnlyInTransactions(consumer, home);
        if (std::ranges::is_permutation(topics(), home.topics)) {
            consumer.topics.reset();
        }
        store(scenario, home.consumers, part, std::move(consumer));
    });
}

FormDialog::Reader<std::optional<Duration>> SetupForms::addRestartAfter(FormDialog& form,
                                                                        std::optional<Duration> value) {
    return form.addOptionalDuration(tr("Restarted after"), value, tr("never, or after a crash, as in 5s"));
}

FormDialog::Reader<std::optional<std::string>>
SetupForms::addOutput(FormDialog& form, const std::optional<std::string>& value) {
    const std::vector<std::string> topics = topicNamesOf(form.scenario().setup);
    QStringList choices{tr("no topic")};
    for (const std::string& topic : topics) {
        choices << toText(topic);
    }
    const auto current = value ? std::ranges::find(topics, *value) - topics.begin() + 1 : 0;
    return [topics, choice = form.addChoice(tr("Writes its output to"), choices, static_cast<int>(current))] {
        return choice() > 0 ? std::optional(topics[static_cast<std::size_t>(choice()) - 1]) : std::nullopt;
    };
}

QString SetupForms::clientNote(const Part& part, Instant now) {
    return part.name.empty()
               ? filled(tr("It starts now, at %1, unless you give another time."), Words::clock(now))
               : replayNote();
}

QString SetupForms::replayNote() {
    return tr("This applies from the start. The run is replayed with it, up to the present moment.");
}

} // namespace lab
