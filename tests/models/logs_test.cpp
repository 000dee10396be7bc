#include "models/evidence/incident/incident_report.h"
#include "models/evidence/incident/reproduction.h"
#include "models/evidence/logs/log_messages.h"
#include "models/findings/finding_text.h"
#include "models/io/files.h"
#include "models/text/words.h"
#include "tests/support/findings.h"
#include "tests/support/fixtures.h"

#include <QByteArray>
#include <QString>
#include <QStringConverter>
#include <QStringEncoder>
#include <QStringList>
#include <QTemporaryDir>
#include <QTime>
#include <gmock/gmock.h>

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace lab::test {

namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Incident readFiles(const QStringList& paths) {
    std::vector<IncidentInput> inputs;
    for (const QString& path : paths) {
        inputs.push_back({path});
    }
    return IncidentReader(inputs, ignoreProgress).finish();
}

struct StagedIncident {
    QString name;
    std::vector<std::string> findings;
    /// Those of the main group.
    std::set<std::int32_t> generations;
};

const std::vector<StagedIncident>& stagedIncidents() {
    static const std::vector<StagedIncident> all{
        {"coordinator-failover", {"coordinator-moved"}, {1}},
        {"duplicate-instance-id", {"static-fenced ledger-blue"}, {1}},
        {"frozen-librdkafka", {"session-timeout tagger-1"}, {1, 3}},
        {"healthy-cooperative", {}, {1, 2, 3}},
        {"healthy-python", {}, {1, 2}},
        {"killed-consumer-protocol", {"session-timeout stock-sync-a"}, {1, 2, 3}},
        {"no-common-assignor", {"no-common-assignor notifier-2"}, {1}},
        {"offsets-topic-missing", {"coordinator-unavailable"}, {}},
        {"offsets-offline", {"coordinator-unavailable"}, {1}},
        {"offsets-offline-consumer-protocol", {"coordinator-unavailable"}, {1}},
        {"offsets-below-min-isr",
         {"coordinator-unavailable", "coordinator-unavailable", "session-timeout i848"},
         {1}},
        {"records-deleted", {"offset-reset exporter-1"}, {1, 3}},
        {"rolling-restart", {"member-churn watch-0 watch-1"}, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}},
        {"slow-kafka-python", {"poll-timeout"}, {1, 3}},
        {"slow-librdkafka", {"poll-timeout thumbs-1"}, {}},
        {"slow-spring", {"poll-timeout consumer-report-builder-1 consumer-report-builder-2"}, {1, 3, 5}},
    };
    return all;
}

TEST(Logs, OfRealIncidentsShowWhatWasStaged) {
    for (const StagedIncident& staged : stagedIncidents()) {
        const Incident incident = readFiles(filesOfIncident(staged.name));
        EXPECT_EQ(summariesOf(incident.findings), staged.findings) << staged.name.toStdString();
        EXPECT_EQ(incident.mainGroup()->generations(), staged.generations) << staged.name.toStdString();
    }
}

TEST(Logs, AreReproducedWithTheSameFinding) {
    for (const StagedIncident& staged : stagedIncidents()) {
        const Incident incident = readFiles(filesOfIncident(staged.name));
        const std::string verdict =
            Reproduction(incident, incident.mainGroup()).verdict(ignoreProgress).toStdString();
        EXPECT_THAT(verdict, AllOf(HasSubstr(staged.findings.empty() ? "the run has no finding"
                                                                     : "shows the same finding"),
                                   testing::Not(HasSubstr("does not show"))))
            << staged.name.toStdString();
    }
}

TEST(Logs, OfABrokerKeepItsGroupsApart) {
    const Incident incident = readFiles(filesOfIncident("killed-broker-view"));
    std::vector<std::string> groups;
    for (const Finding& finding : incident.findings) {
        groups.push_back(std::string(infoOf(finding.cause).name) + ' ' + finding.group->value);
    }
    EXPECT_THAT(groups, ElementsAre("static-fenced ledger", "poll-timeout report-builder",
                                    "session-timeout billing"));
    EXPECT_THAT(FindingText(incident.findings.back()).otherCause().toStdString(),
                HasSubstr("If its own log just stops"));
    EXPECT_THAT(incident.lineAt(incident.findings.back().evidence.front()).toStdString(),
                HasSubstr("in group billing has failed"));
}

TEST(Logs, GiveEachRebalanceItsReasonAndEachMemberItsPartitions) {
    const Incident incident = readFiles(filesOfIncident("healthy-cooperative"));
    const LoggedGroup& group = *incident.findLogged(GroupId{"search-feed"});
    const LoggedHistory& history = incident.historyOf(group);
    ASSERT_EQ(history.rebalances.size(), 3U);
    EXPECT_EQ(IncidentReport::describe(group, history.rebalances[1]), "generation 2: search-feed-2 joins");
    EXPECT_THAT(IncidentReport::describe(group, history.rebalances[2]).toStdString(),
                HasSubstr("need to revoke partitions"));
    ASSERT_EQ(group.members.size(), 3U);
    EXPECT_EQ(history.stays[2].at(0).owned.back().partitions.size(), 2U);
}

TEST(Logs, BlameTheSessionOfAStaticMemberThatClosed) {
    const Incident incident = readFiles(filesOfIncident("static-member-closed"));
    const LoggedGroup& group = *incident.mainGroup();
    EXPECT_EQ(IncidentReport::describe(group, incident.historyOf(group).rebalances.back()),
              "generation 2, empty: sc times out");
    // The process also had a consumer without a group.
    EXPECT_EQ(group.members.size(), 1U);
    EXPECT_EQ(incident.settings.size(), 1U);
}

constexpr const char* kUuidInLogs = "-0b6e2a52-51a5-4c2d-9d07-3a1f1e1a0c0";

TEST(Logs, ReadTheSameInEveryLayout) {
    const QString message = "[Consumer clientId=a, groupId=g] consumer poll timeout has expired. This means";
    const QStringList layouts{
        "[2030-01-02 03:04:05,678] WARN %1 (org.apache.kafka.clients.consumer.internals.AbstractCoordinator)",
        "2030-01-02T11:04:05.678+08:00  WARN 1 --- [main] o.a.k.AbstractCoordinator : %1\r",
        R"({"level":"WARN","message":"%1","timeMillis":1893553445678})",
        R"({"log":"{\"message\":\"%1\"}\n","time":"2030-01-02T03:04:05.678901Z"})",
        "[pod/a-1/app] 2030-01-02T03:04:05.678901234Z %1",
        "app-1  | 30/01/02 03:04:05.678 WARN %1",
    };
    for (const QString& layout : layouts) {
        const Incident incident = incidentOf({layout.arg(message)});
        EXPECT_THAT(summariesOf(incident.findings), ElementsAre("poll-timeout a")) << layout.toStdString();
        const LogEntry& entry = incident.mainGroup()->entries.at(0);
        EXPECT_EQ(entry.time, LogTime(1'893'553'445'678ms)) << layout.toStdString();
        EXPECT_EQ(entry.text, "consumer poll timeout has expired. This means") << layout.toStdString();
    }
}

/// Each line comes 20 s after the one before, with the prefix. %1 is a member id that differs from line to
/// line.
std::vector<std::string> troublesIn(const QString& prefix, const QStringList& messages) {
    QStringList lines;
    for (const QString& message : messages) {
        const QString id = "a" + toText(kUuidInLogs) + toText(lines.size() / 2);
        lines << filled("[2030-01-02 %1,000] INFO %2%3",
                        QTime(3, 0).addSecs(20 * static_cast<int>(lines.size())).toString(), prefix,
                        QString(message).replace("%1", id));
    }
    return summariesOf(incidentOf({lines.join('\n')}).findings);
}

TEST(Logs, OfKafka2AndKafka3AreUnderstood) {
    const QString client = "[Consumer clientId=a, groupId=g] ";
    EXPECT_THAT(troublesIn(client, {"Member %1 sending LeaveGroup request to coordinator b:9092 (id: "
                                    "2147483646 rack: null) due to consumer poll timeout has expired."}),
                ElementsAre("poll-timeout a"));
    EXPECT_THAT(troublesIn(client, {"Successfully joined group with generation 4",
                                    "Attempt to heartbeat failed for since member id %1 is not valid."}),
                ElementsAre("session-timeout a"));
    EXPECT_THAT(troublesIn(client, {"Fetch offset 5 is out of range for partition t-0, resetting offset"}),
                ElementsAre("offset-reset a"));
    EXPECT_THAT(
        troublesIn(
            client,
            QStringList(
                3, "Offset commit failed on partition t-0 at offset 5: The coordinator is not available.")),
        ElementsAre("coordinator-unavailable"));
    const QString broker = "[GroupCoordinator 1]: ";
    EXPECT_THAT(
        troublesIn(broker,
                   {"Member MemberMetadata(memberId=%1, groupInstanceId=None, clientId=a) has left group g "
                    "through explicit `LeaveGroup`; client reason: consumer poll timeout has expired."}),
        ElementsAre("poll-timeout a"));
    EXPECT_THAT(troublesIn(broker, {"Loading group metadata for g with generation 7"}),
                ElementsAre("coordinator-moved"));
    EXPECT_THAT(
        troublesIn(
            {}, QStringList(
                    4, "Sent auto-creation request for Set(__consumer_offsets) to the active controller.")),
        ElementsAre("coordinator-unavailable"));
}

TEST(Logs, TrapsAreNoFindings) {
    const QString client = "[Consumer clientId=a, groupId=g] ";
    const QString coordinator = "Discovered group coordinator b:9092 (id: 2147483646 rack: null)";
    EXPECT_THAT(
        troublesIn(client, {coordinator,
                            "Group coordinator b:9092 is unavailable or invalid, will attempt rediscovery",
                            coordinator}),
        IsEmpty());
    EXPECT_THAT(troublesIn(client, {"Found no committed offset for partition t-0",
                                    "Resetting offset for partition t-0 to offset 5."}),
                IsEmpty());
    EXPECT_THAT(
        troublesIn(
            client,
            {"Member %1 sending LeaveGroup request to coordinator b due to the consumer is being closed",
             "Subscribed to topic(s): t", "Successfully joined group with generation 3"}),
        IsEmpty());
    EXPECT_THAT(
        troublesIn({}, {"[KafkaServer id=1] started", "Loading group metadata for g with generation 7"}),
        IsEmpty());
}

TEST(Logs, LeavingWithoutAReasonAllowsTwoCausesUnlessTheMemberIdTells) {
    const QString added = "Pending dynamic member with id %1 joins group g in Stable state.";
    const QString left = "[Group g] Member %1 has left group through explicit `LeaveGroup` request; client "
                         "reason: not provided";
    EXPECT_THAT(troublesIn({}, {added, left, added, left, added}), ElementsAre("member-churn a"));
    EXPECT_THAT(
        troublesIn("[GroupId g] Member y8zxAEbWSBGUPBC4XNFWbA ",
                   {"joins the consumer group.", "left the consumer group.", "joins the consumer group."}),
        ElementsAre("poll-timeout y8zxAEbWSBGUPBC4XNFWbA"));
}

TEST(Logs, PodsWithOneClientIdAreTwoMembers) {
    const QString line =
        "[pod/%1/app] 2030-01-02T03:04:%2Z [Consumer clientId=same, groupId=g] (Re-)joining group\n";
    const Incident incident =
        incidentOf({line.arg("x", "01") + line.arg("x", "30") + line.arg("y", "02") + line.arg("y", "31")});
    EXPECT_EQ(incident.mainGroup()->members.size(), 2U);
}

TEST(Logs, ADamagedArchiveAndUnknownTextAreRefusedByName) {
    const QTemporaryDir folder;
    Files::write(folder.filePath("cut.gz"),
                 QByteArray::fromStdString(readBytes(filesOfIncident("slow-spring").front())).left(900));
    EXPECT_THAT(
        [&] { readFiles({folder.filePath("cut.gz")}); },
        testing::ThrowsMessage<InputError>(HasSubstr("cut.gz: this gzipped file is damaged or cut off")));
    EXPECT_THAT([] { incidentOf({"Dear team,\nit is broken."}); },
                testing::ThrowsMessage<InputError>(HasSubstr("file1.log: nothing here is")));
}

TEST(Logs, SavedByPowerShellAreRead) {
    const QTemporaryDir folder;
    QStringEncoder encode(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
    Files::write(folder.filePath("app.log"),
                 encode(u"2030-01-02 03:04:05 WARNING Heartbeat poll expired, leaving group\r\n"));
    EXPECT_THAT(summariesOf(readFiles({folder.filePath("app.log")}).findings), ElementsAre("poll-timeout"));
}

TEST(Logs, EveryWordingCanBeFound) {
    for (const LogMessage& message : logMessages()) {
        EXPECT_GE(LogPattern(message.wording).start().size(), 4U) << message.wording;
    }
}

} // namespace

} // namespace lab::test
