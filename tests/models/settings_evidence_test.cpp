#include "models/evidence/incident/incident_report.h"
#include "models/evidence/incident/reproduction.h"
#include "models/scenario/scenario_file.h"
#include "tests/support/findings.h"
#include "tests/support/fixtures.h"

#include <QString>
#include <QStringList>
#include <QTemporaryDir>
#include <gmock/gmock.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

namespace lab::test {

namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

/// All that the lab shows or saves of the text.
std::string everythingSaidOf(const QString& text) {
    const Incident incident = incidentOf({text});
    const Reproduction reproduction(incident, incident.mainGroup());
    const QTemporaryDir folder;
    ScenarioFile::save(folder.filePath("s.yaml"), reproduction.scenario());
    return (IncidentReport::text(incident) + reproduction.assumptions().join('\n') +
            readFile(folder.filePath("s.yaml")))
               .toStdString() +
           IncidentReport::json(incident);
}

TEST(GivenSettings, ReadAlikeInEveryForm) {
    const QStringList forms{
        "group.id=g\nmax.poll.records=40\nsession.timeout.ms=12000\nauto.offset.reset=earliest",
        QString("# librdkafka\r\n GROUP.ID = g\r\nmax.poll.records: 40\r\n\r\n"
                "session.timeout.ms=12000\r\nauto.offset.reset=smallest\r\n"),
        QString("spring.kafka.consumer.groupId=g\nspring.kafka.consumer.max-poll-records=${BATCH:40}\nspring."
                "kafka."
                "consumer.properties[session.timeout.ms]=12000\nSPRING_KAFKA_CONSUMER_AUTO_OFFSET_RESET="
                "earliest"),
        QString("server:\n  port: 80\nspring:\n  kafka:\n    properties: {session.timeout.ms: 12000}\n    "
                "consumer:\n      group-id: g\n      max-poll-records: 40\n      auto-offset-reset: "
                "earliest\n---\nspring:\n  profiles: test\n  kafka.consumer.group-id: other\n"),
        QString("INFO ConsumerConfig values: \n\tauto.offset.reset = earliest\n\tclient.id = \n\tgroup.id = "
                "g\n\tgroup.instance.id = null\n\tmax.poll.interval.ms = 300000\n\tmax.poll.records = "
                "40\n\tsession.timeout.ms = 12000\n\nINFO ProducerConfig values: \n\tacks = 0\n"),
    };
    for (const QString& form : forms) {
        const std::vector<ClientSettings> all = incidentOf({form}).settings;
        ASSERT_EQ(all.size(), 1U) << form.toStdString();
        EXPECT_EQ(all[0].group, GroupId{"g"}) << form.toStdString();
        EXPECT_THAT(all[0].consumer,
                    ElementsAre(Pair("auto.offset.reset", "earliest"), Pair("max.poll.records", "40"),
                                Pair("session.timeout.ms", "12000")))
            << form.toStdString();
        EXPECT_TRUE(all[0].problems.empty() && all[0].producer.empty()) << form.toStdString();
    }
}

TEST(GivenSettings, HaveAllTheirProblemsReportedAtOnceAndStillRun) {
    const Incident incident =
        incidentOf({"group.id=g\nmax.poll.record=5\nmax.poll.interval.ms=soon\nsession.timeout.ms="
                    "10000\nheartbeat.interval.ms=20000\nfetch.min.bytes=${MIN}"});
    std::vector<int> lines;
    std::ranges::transform(incident.settings.at(0).problems, std::back_inserter(lines), &Diagnostic::line);
    EXPECT_THAT(lines, ElementsAre(2, 3, 5, 6));
    EXPECT_EQ(Reproduction(incident, nullptr).verdict(ignoreProgress),
              "Like the input, the run has no finding.");
}

TEST(GivenSettings, AreNotCalledDefaultsWhenTheyCannotBeRead) {
    EXPECT_THAT(everythingSaidOf("spring:\n\tkafka:\n\t\tconsumer:\n\t\t\tmax-poll-records: 2000\n"),
                AllOf(HasSubstr("not valid YAML"), Not(HasSubstr("differs from its default"))));
}

TEST(GivenSettings, NeverShowOrStoreASecret) {
    for (
        const char* text :
        {"group.id=g\nsasl.jaas.config=Login required \\\n "
         "password=\"hunter2\";\nssl.key.password=hunter2\nsasl.password=hunter2\nhunter2.x=1",
         "spring:\n  kafka:\n    consumer.group-id: g\n    ssl: {key-password: hunter2}\n  "
         "datasource.password: hunter2",
         "spring:\n  kafka:\n    password: \"hunter2\n   x: *hunter2",
         "'group.id': 'billing', 'sasl.password': 'hunter2',",
         "session.timeout.ms=6000 sasl.password=hunter2", "group.id: g, password: hunter2",
         "max.poll.records=5 # the password is hunter2",
         "ConsumerConfig values: \n\tgroup.id = g\n\tssl.key.password = hunter2",
         R"({"token":"hunter2","message":"[Consumer clientId=a, groupId=g] (Re-)joining group","key":"hunter2"})"}) {
        EXPECT_THAT(everythingSaidOf(text), Not(HasSubstr("hunter2")));
    }
}

TEST(GivenSettings, AreReadFromOneLineOfCodeAndBesideYaml) {
    const Incident incident = incidentOf({"spring:\n  kafka:\n    consumer.max-poll-records: 7\n"
                                          "{'group.id': 'billing', 'session.timeout.ms': 6000}"});
    EXPECT_EQ(incident.settings.at(0).group, GroupId{"billing"});
    EXPECT_THAT(incident.settings[0].consumer,
                ElementsAre(Pair("max.poll.records", "7"), Pair("session.timeout.ms", "6000")));
}

TEST(GivenSettings, OfSpringGiveItsConsumersAndItsWayToCommit) {
    const Incident incident =
        incidentOf({"spring.kafka.consumer.group-id=g\nspring.kafka.listener.concurrency=4\nspring.kafka."
                    "consumer.fetch-max-wait=2s\nspring.kafka.producer.acks=1"});
    const lab::Setup setup = Reproduction(incident, nullptr).scenario().setup;
    EXPECT_EQ(setup.groups.at(0).consumers.size(), 4U);
    EXPECT_THAT(setup.groups[0].config,
                ElementsAre(Pair("enable.auto.commit", "false"), Pair("fetch.max.wait.ms", "2000")));
    EXPECT_THAT(setup.producers.at(0).config, ElementsAre(Pair("acks", "1")));
}

TEST(GivenSettings, MixWithLogsAndToolOutputInOneText) {
    const Incident incident = incidentOf(
        {"max.poll.interval.ms=7000\ngroup.id=g\n"
         "2030-01-02 03:04:05 WARN [Consumer clientId=a, groupId=g] consumer poll timeout has expired.\n"
         "2030-01-02 03:04:06 INFO something else\n"
         "GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG CONSUMER-ID HOST CLIENT-ID\n"
         "g t 0 5 9 4 - - -\n"});
    ASSERT_THAT(summariesOf(incident.findings), ElementsAre("poll-timeout a", "unowned-lag"));
    EXPECT_EQ(incident.findings[0].limit, 7s);
    EXPECT_EQ(incident.findings[1].evidence.at(0).line, 6);
}

TEST(LibrdkafkaKeys, AreTakenByScenarios) {
    const LoadedScenario loaded = ScenarioFile::parse(
        Classroom{.producer = "config: {queue.buffering.max.ms: 7, queue.buffering.max.kbytes: 2000}",
                  .config = "fetch.wait.max.ms: 100, auto.offset.reset: smallest, enable.partition.eof: true"}
            .yaml());
    EXPECT_THAT(loaded.scenario.setup.producers[0].config,
                ElementsAre(Pair("buffer.memory", "2048000"), Pair("linger.ms", "7")));
    EXPECT_THAT(loaded.scenario.setup.groups[0].config,
                ElementsAre(Pair("auto.offset.reset", "earliest"), Pair("enable.partition.eof", "true"),
                            Pair("fetch.max.wait.ms", "100")));
    ASSERT_EQ(loaded.warnings.size(), 1U);
    EXPECT_THAT(loaded.warnings[0].cause.toStdString(),
                AllOf(HasSubstr("enable.partition.eof"), HasSubstr("not modelled")));
}

} // namespace

} // namespace lab::test
