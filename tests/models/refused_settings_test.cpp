#include "models/compare/comparison.h"
#include "models/lesson/course.h"
#include "models/lesson/playthrough.h"
#include "models/scenario/given_settings.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {

namespace {

std::vector<std::string> warningsOfFile(const QString& yaml) {
    std::vector<std::string> warnings;
    for (const Diagnostic& warning : ScenarioFile::parse(yaml).warnings) {
        warnings.push_back(warning.describe({}).toStdString());
    }
    return warnings;
}

void expectOneWarning(const Classroom& room, const std::string& words) {
    EXPECT_THAT(warningsOfFile(room.yaml()), testing::ElementsAre(testing::HasSubstr(words)));
    EXPECT_EQ(ScenarioFile::validated(room.scenario()), room.scenario());
}

void expectNoWarning(const Classroom& room) {
    EXPECT_THAT(warningsOfFile(room.yaml()), testing::IsEmpty()) << room.yaml().toStdString();
}

TEST(RefusedSettings, EachLimitOfABrokerWarnsJustBeyondIt) {
    struct Edge {
        const char* key;
        int allowed;
        int refused;
    };
    for (const auto& [key, allowed, refused] : {
             Edge{"replica.lag.time.max.ms", 500, 499},
             Edge{"replica.socket.timeout.ms", 500, 499},
             Edge{"log.retention.ms", 1, 0},
             Edge{"log.retention.minutes", -1, 0},
             Edge{"log.retention.hours", 1, 0},
             Edge{"group.consumer.session.timeout.ms", 45000, 44999},
             Edge{"group.consumer.session.timeout.ms", 60000, 60001},
             Edge{"group.consumer.heartbeat.interval.ms", 5000, 4999},
             Edge{"group.consumer.heartbeat.interval.ms", 15000, 15001},
             Edge{"group.consumer.min.session.timeout.ms", 45000, 45001},
             Edge{"group.consumer.max.session.timeout.ms", 45000, 44999},
             Edge{"group.consumer.min.heartbeat.interval.ms", 1, 0},
             Edge{"group.consumer.max.heartbeat.interval.ms", 5000, 4999},
         }) {
        expectNoWarning({.cluster = filled("%1: %2", key, allowed)});
        expectOneWarning({.cluster = filled("%1: %2", key, refused)}, key);
    }
}

TEST(RefusedSettings, AWarningHasTheLineBothKeysAndWhatKafkaWouldDo) {
    EXPECT_THAT(warningsOfFile("version: 1\ncluster:\n  config:\n    num.partitions: 2\n"
                               "    Replica.Lag.Time.Max.ms: 200\n"),
                testing::ElementsAre("line 5: replica.fetch.wait.max.ms (500) is above "
                                     "replica.lag.time.max.ms (200), so a real broker would not start"));
}

TEST(RefusedSettings, OnlyTheBrokersRetentionInForceMustNotBeZero) {
    expectNoWarning({.cluster = "log.retention.hours: 0, log.retention.minutes: 0, log.retention.ms: 5"});
    expectOneWarning({.cluster = "log.retention.hours: 0, log.retention.minutes: 0"}, "minutes is 0");
    expectNoWarning({.topic = "retention.ms: 0"});
}

TEST(RefusedSettings, AKip848HeartbeatMustComeWithinTheSession) {
    const QString limits = "group.consumer.min.session.timeout.ms: 1000, group.consumer.session.timeout.ms: ";
    expectNoWarning({.cluster = limits + "5001"});
    expectOneWarning({.cluster = limits + "5000"}, "Kafka 4");
}

TEST(RefusedSettings, WiderLimitsAllowMoreAndABadLimitStillLoads) {
    expectNoWarning(
        {.cluster =
             "group.consumer.heartbeat.interval.ms: 500, group.consumer.min.heartbeat.interval.ms: 500"});
    for (const char* value : {"soon", "null", "[1, 2]", "-5", "99999999999"}) {
        const Classroom room{.cluster = filled("group.consumer.min.session.timeout.ms: %1", value)};
        EXPECT_THAT(warningsOfFile(room.yaml()), testing::Contains(testing::HasSubstr("not a whole number")));
        EXPECT_EQ(ScenarioFile::validated(room.scenario()), room.scenario());
    }
}

TEST(RefusedSettings, ATopicIsJudgedWithWhatItInherits) {
    const QString minimum = "min.compaction.lag.ms: 5000";
    expectNoWarning({.topic = minimum + ", max.compaction.lag.ms: 5000"});
    expectNoWarning({.topic = "min.compaction.lag.ms: 9223372036854775807"});
    expectOneWarning({.topic = minimum + ", max.compaction.lag.ms: 4999"}, "would not create the topic");
    expectOneWarning({.cluster = "log.cleaner.max.compaction.lag.ms: 1000", .topic = minimum},
                     "min.compaction.lag.ms (5000) is above max.compaction.lag.ms (1000)");
    expectOneWarning(
        {.cluster = "log.cleaner.max.compaction.lag.ms: 1, log.cleaner.min.compaction.lag.ms: 2"},
        "a real broker would not start");
}

TEST(RefusedSettings, ARealClientCannotCreateSuchATopic) {
    const Config topic{{"min.compaction.lag.ms", "5000"}};
    EXPECT_EQ(checkedAsKafkaDoes({}, Scope::Topic, topic), topic);
    EXPECT_THROW(
        checkedAsKafkaDoes({.config = {{"log.cleaner.max.compaction.lag.ms", "1000"}}}, Scope::Topic, topic),
        InputError);
}

TEST(RefusedSettings, ClientsAreWarnedOfOnce) {
    expectOneWarning({.config = "group.remote.assignor: range"}, "while group.protocol is classic");
    expectNoWarning({.config = "group.remote.assignor: range",
                     .consumers = "{name: C0, config: {group.protocol: consumer}}"});
    expectOneWarning({.consumers = "{name: C0, config: {group.instance.id: pod 0}}"}, "\"pod 0\"");
    expectNoWarning({.consumers = "{name: C0, config: {group.instance.id: pod-0}}"});
    expectOneWarning({.producer = "config: {buffer.memory: 16383}"}, "every send()");
    expectNoWarning({.producer = "config: {buffer.memory: 16384}"});
    expectOneWarning({.producer = "config: {transactional.id: t, acks: 1}"}, "has no transactions");
    expectNoWarning({.producer = "config: {transactional.id: t}"});
}

TEST(RefusedSettings, ZooKeeperModeHasNoConsumerProtocol) {
    const QString yaml = Classroom{.config = "group.protocol: consumer"}.yaml();
    EXPECT_THAT(warningsOfFile(yaml), testing::IsEmpty());
    EXPECT_THAT(warningsOfFile(QString(yaml).replace("brokers: 3", "controller: zookeeper")),
                testing::ElementsAre(testing::HasSubstr("UNSUPPORTED_VERSION")));
}

TEST(RefusedSettings, ASetActionIsJudgedWithWhatCameBefore) {
    expectOneWarning({.actions = "{at: 1s, do: set, target: P0, config: {buffer.memory: 20000}}, "
                                 "{at: 2s, do: set, target: P0, config: {batch.size: 30000}}, "
                                 "{at: 3s, do: set, target: P0, config: {linger.ms: 5}}"},
                     "line 6: batch.size (30000) is above buffer.memory (20000)");
    expectOneWarning({.config = "group.protocol: consumer",
                      .actions = "{at: 1s, do: set, target: C0, config: {group.remote.assignor: sticky}}"},
                     "no assignor \"sticky\"");
}

TEST(RefusedSettings, AComparisonSaysWhichRowKafkaWouldRefuse) {
    const VariantSet variantSet(Classroom().scenario(),
                                VariationReader::parse("replica.lag.time.max.ms", "200ms, 10s"), 0);
    EXPECT_EQ(variantSet.variants.at(0).note, "Kafka refuses it");
    EXPECT_EQ(variantSet.variants.at(1).note, "");
    EXPECT_THAT(variantSet.fairness.toStdString(), testing::HasSubstr("replica.lag.time.max.ms (200)"));
}

TEST(RefusedSettings, TheOnlyWarningOfTheCourseIsTheMistakeThatALessonShows) {
    std::vector<std::string> warnings;
    for (const QString& id : Course::ids()) {
        const Playthrough run(Course::lesson(id), std::nullopt, [](double /*fraction*/) {});
        for (const Diagnostic& warning : run.warnings()) {
            warnings.push_back(warning.cause.toStdString());
        }
    }
    EXPECT_THAT(warnings, testing::ElementsAre(testing::StartsWith("topic oops is not listed")));
}

} // namespace

} // namespace lab::test
