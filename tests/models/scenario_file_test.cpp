#include "models/io/files.h"
#include "models/scenario/edits.h"
#include "models/scenario/part_edits.h"
#include "models/scenario/scenario_file.h"
#include "models/text/durations.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::HasSubstr;

const QString kEverything = R"(version: 1
title: 再平衡
seed: 7
duration: 1m30s
cluster: {brokers: 3, controller: zookeeper, truncation: high-watermark, config: {group.initial.rebalance.delay.ms: 0}}
topics:
  - {name: first, partitions: 7, replication-factor: 3}
  - {name: pinned, replicas: [[0, 1], [1, 2]], config: {cleanup.policy: [delete, compact]}}
producers:
  - {name: P0, topic: first, rate: 0.1, record-size: 10, keys: 5, start: 1s, config: {acks: 1}}
groups:
  - id: test
    topics: [first]
    config: {session.timeout.ms: 45000, partition.assignment.strategy: [sticky, range]}
    consumers: [C0, C1, {name: C2, topics: [pinned], start: 70s, processing-time: 20ms, poll-timeout: 2s}]
actions:
  - {at: 20s, do: kill, target: C0}
  - {at: 21s, do: cut, target: C1, from: leader(first-0)}
  - {at: 22s, do: heal, target: coordinator(test), from: C1}
  - {at: 23s, do: produce, target: P0, count: 2, partition: 1, key: k, value: null}
  - {at: 24s, do: set, target: C1, topics: [first, pinned], config: {max.poll.records: 1}}
  - {at: 25s, do: add-partitions, topic: first, partitions: 8}
  - {at: 26s, do: reset-offsets, group: test, to: 5}
)";

QString with(const QString& before, const QString& after) {
    EXPECT_TRUE(kEverything.contains(before)) << before.toStdString();
    return QString(kEverything).replace(before, after);
}

void expectRefused(const QString& yaml, int line, const std::string& cause) {
    try {
        ScenarioFile::parse(yaml);
        ADD_FAILURE() << "accepted, instead of: " << cause;
    } catch (const InputError& error) {
        EXPECT_THAT(error.what(), HasSubstr(cause));
        EXPECT_EQ(error.diagnostic().line, line) << error.what();
    }
}

TEST(ScenarioFile, ReadsEveryField) {
    const Scenario scenario = parse(kEverything);
    EXPECT_EQ(scenario.duration, 90s);
    EXPECT_EQ(scenario.setup.topics[1].replicas[1], (std::vector<BrokerId>{{1}, {2}}));
    EXPECT_EQ(scenario.setup.producers[0],
              (ProducerSpec{"P0", "first", 0.1, 10, 5, kStart + 1s, {{"acks", "1"}}}));
    EXPECT_EQ(scenario.setup.groups[0].consumers[2],
              (ConsumerSpec{"C2", {{"pinned"}}, kStart + 70s, 20ms, 2s}));
    EXPECT_EQ(scenario.actions[1].action,
              Action(LinkChange{LinkChange::Verb::Cut, "C1", PartitionName{"first", 0}}));
    EXPECT_EQ(scenario.actions[3].action, Action(Produce{"P0", 2, 1, "k", std::optional(NullableBytes())}));
}

TEST(ScenarioFile, WhatIsSavedLoadsUnchangedWhateverItsText) {
    for (const std::string text : {"plain", "null", "~", "a: b", "- x", "#1", "[*]", "\"q\" \\", "%2",
                                   "消费者😀", "a,b", "...", "1e3"}) {
        Scenario scenario = parse(kEverything);
        renameMentions(scenario, {Part::Kind::Consumer, "C1"}, text);
        scenario.setup.groups[0].consumers[1].name = text;
        scenario.title = text;
        addAction(scenario, kStart + 30s,
                  Produce{.producer = "P0", .key = "", .value = NullableBytes(" " + text + "\n\t")});
        EXPECT_EQ(ScenarioFile::validated(scenario), scenario) << text;
    }
}

TEST(ScenarioFile, TheActionsOfBrokersAreSavedToo) {
    const Scenario scenario =
        Classroom{.actions = "{at: 1s, do: kill, target: leader(first-0)}, {at: 2s, do: reassign, partition: "
                             "first-1, replicas: [2, 0], throttle: 500}, {at: 3s, do: elect-preferred}"}
            .scenario();
    EXPECT_EQ(scenario.actions[1].action, Action(Reassign{{"first", 1}, {{2}, {0}}, 500}));
    EXPECT_EQ(ScenarioFile::validated(scenario), scenario);
}

TEST(ScenarioFile, OtherSpellingsMeanTheSame) {
    const Scenario clean = parse(kEverything);
    const std::vector<std::pair<QString, QString>> spellings{
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"zookeeper", "ZooKeeper"},
        {"[delete, compact]", "'compact, delete'"},
        {"\ntopics:", "\n\n  # a remark\n\nTopics :"},
        {"version: 1", "# Lesson 4\n---\nversion: 1"},
        {"1m30s", "1.5 MIN"},
        {"kill, target: C0", "Kill, Target: c0"},
        {"45000", "'45000'"},
        {"replication-factor", "replication_factor"},
        {"processing-time", "processingTime"},
        {"[sticky, range]", "'org.apache.kafka.clients.consumer.StickyAssignor, RangeAssignor'"},
        {"topics: [first]", "topics: first"},
        {"leader(first-0)", "Leader ( first-0 )"},
    };
    for (const auto& [usual, other] : spellings) {
        EXPECT_EQ(parse(with(usual, other)), clean) << other.toStdString();
    }
}

TEST(ScenarioFile, AnEscapedSurrogatePairIsOneCharacterOnlyBetweenDoubleQuotes) {
    for (const auto& [written, title] : std::vector<std::pair<QString, std::string>>{
             {R"("Go \ud83d\ude80\uD83D\uDE00 \u4e2d")", "Go 🚀😀 中"},
             {R"("\\\ud83d\ude80")", R"(\🚀)"},
             {R"("\\ud83d\\ude80")", R"(\ud83d\ude80)"},
             {R"('\ud83d\ude80')", R"(\ud83d\ude80)"},
             {R"(a\ud83d\ude80)", R"(a\ud83d\ude80)"}}) {
        EXPECT_EQ(parse(R"({"version": 1, "title": )" + written + "}").title, title);
    }
    expectRefused("version: 1\n" + QString(R"(title: "\ud83d!")"), 2, "half of a character");
}

TEST(ScenarioFile, AByteOrderMarkChoosesTheEncoding) {
    const QTemporaryDir folder;
    for (const auto encoding :
         {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        Files::write(folder.filePath("s.yaml"),
                     QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(kEverything));
        EXPECT_EQ(ScenarioFile::load(folder.filePath("s.yaml")).scenario, parse(kEverything));
    }
    Files::write(folder.filePath("odd.yaml"), "version: 1 # \uFFFD\n");
    EXPECT_EQ(ScenarioFile::load(folder.filePath("odd.yaml")).scenario, Scenario());
    Files::write(folder.filePath("gbk.yaml"), "version: 1\ntitle: \xd4\xd9\xc6\xbd\xba\xe2\n");
    EXPECT_THAT([&] { ScenarioFile::load(folder.filePath("gbk.yaml")); },
                testing::ThrowsMessage<InputError>(HasSubstr("gbk.yaml: line 2: this is not UTF-8")));
}

TEST(ScenarioFile, TheWindowsWordsAndTimesAreUnderstood) {
    const auto withAction = [](const QString& action) {
        return Classroom{.actions = action}.scenario();
    };
    EXPECT_EQ(withAction("{at: '1:05.5', do: Close, target: C0}"),
              withAction("{at: 65500ms, do: stop, target: C0}"));
    EXPECT_EQ(withAction("{at: '1:00:05', do: restart, target: C0}"),
              withAction("{at: 1h5s, do: start, target: C0}"));
}

TEST(ScenarioFile, MistakesNameTheirLineAndCause) {
    expectRefused(with("session.timeout", "sesion.timeout"), 14, "Did you mean session.timeout.ms?");
    expectRefused("version: 1\ntopics: [{name: a, partitions：7}]", 2, "a plain colon and a space");
    expectRefused("version: 1\ngroups:\n\t- id: g", 3, "a tab or a special space");
    expectRefused("version: 1\ngroups: [{id: g, config: {partition.assignment.strategy: range,sticky}}]", 2,
                  "need brackets");
    expectRefused(with("acks: 1", "max.poll.records: 1"), 10, "a setting of a consumer");
    expectRefused(with("45000", "2000"), 14, "heartbeat.interval.ms must be lower");
    expectRefused(with("acks: 1", "acks: 1, enable.idempotence: true"), 10, "acks=all");
    expectRefused(with("target: C0", "target: C9"), 17, "C9");
    expectRefused(with("[C0, C1", "[C0, C0"), 15, "C0 is already taken");
    expectRefused(with("[C0, C1", "[C0，C1"), 15, "full-width comma");
    expectRefused(with("[1, 2]]", "[1, 3]]"), 8, "from 0 to 2");
    expectRefused(with("at: 20s", "at: 20"), 17, "with its unit");
    expectRefused(with("name: pinned", "name: my topic"), 8, "topic's name");
    expectRefused(with("version: 1", "version: 2\nnovelty: 1"), 1, "version 1");
    expectRefused("", 1, "empty");
}

TEST(ScenarioFile, WhatYamlCppLetsThroughIsRefused) {
    expectRefused(kEverything + "Duration: 5s\n", 24, "duration is given twice");
    expectRefused(kEverything + "---\nversion: 1\n", 25, "more follows");
    expectRefused(with("再平衡", "\"unclosed"), 2, "never closed");
    expectRefused("version: 1\ngroups: &a [*a]\n", 2, "alias");
    expectRefused("My lesson\n" + kEverything, 2, "start any remark with #");
}

TEST(ScenarioFile, LimitsAreEnforced) {
    expectRefused(with("partitions: 7", "partitions: 200001"), 7, "200000");
    expectRefused(with("partitions: 7", "partitions: 200000"), 8, "200000 partitions");
    expectRefused(with("rate: 0.1", "rate: 1000000").replace("1m30s", "10m"), 4,
                  "599000002 records, which is 399000002 more than the limit of 200000000");
    expectRefused(with("1m30s", "31d"), 4, "30 days");
    expectRefused("version: 1\ntopics: " + QString(100000, '['), 2, "nested");
    QString bomb = "version: 1\nx: [&a0 [1, 1, 1, 1]";
    for (int level = 1; level < 12; ++level) {
        bomb += filled(", &a%1 [*a%2, *a%2, *a%2, *a%2]", level, level - 1);
    }
    expectRefused(bomb + "]", 2, "1000000 values");
}

TEST(ScenarioFile, AKafkaKeyThatIsNotModelledWarnsAndIsKept) {
    const LoadedScenario loaded = ScenarioFile::parse(with("acks: 1", "send.buffer.bytes: 1"));
    ASSERT_EQ(loaded.warnings.size(), 1U);
    EXPECT_EQ(loaded.warnings[0].describe({}),
              "line 10: send.buffer.bytes is not modelled, and has no effect");
    EXPECT_TRUE(
        ScenarioFile::validated(loaded.scenario).setup.producers[0].config.contains("send.buffer.bytes"));
}

TEST(ScenarioFile, TheExamplesLoadWithoutWarnings) {
    const QFileInfoList examples = QDir(sourcePath("resources/scenarios")).entryInfoList({"*.yaml"});
    ASSERT_FALSE(examples.isEmpty());
    for (const QFileInfo& example : examples) {
        EXPECT_TRUE(ScenarioFile::load(example.filePath()).warnings.empty())
            << example.fileName().toStdString();
    }
}

TEST(Durations, AreWrittenAsTheyAreRead) {
    EXPECT_EQ(formatDuration(90'061'001ms), "1d1h1m1s1ms");
    EXPECT_EQ(parseDuration("1d1h1m1s1ms"), 90'061'001ms);
    EXPECT_EQ(parseDuration("1:30"), 90s);
    EXPECT_EQ(parseDuration("2:01:30.5"), 2h + 90s + 500ms);
    for (const char* text : {"", "5", "-5s", "5 parsecs", "1:75", "1:5", "5s 3"}) {
        EXPECT_EQ(parseDuration(text), std::nullopt) << text;
    }
}

TEST(Edits, RemovingATopicTakesItsProducersAndActionsAlong) {
    Scenario scenario = parse(with("topics: [first]", "topics: [first, pinned]"));
    removePart(scenario, {Part::Kind::Topic, "first"});
    EXPECT_TRUE(scenario.setup.producers.empty());
    EXPECT_EQ(scenario.actions.size(), 4U);
    EXPECT_EQ(ScenarioFile::validated(scenario), scenario);
}

TEST(Edits, ARenamedTopicIsFollowedEverywhere) {
    Scenario scenario = parse(kEverything);
    renameMentions(scenario, {Part::Kind::Topic, "first"}, "orders");
    scenario.setup.topics[0].name = "orders";
    EXPECT_EQ(scenario, parse(with("first", "orders")));
}

} // namespace
} // namespace lab::test
