#include "models/features/protocol/lifelines.h"
#include "models/features/protocol/message_text.h"
#include "models/features/terminal/client_code.h"
#include "models/features/terminal/equivalent_commands.h"
#include "models/features/terminal/terminal_input.h"
#include "models/scenario/edits.h"
#include "models/session/session.h"
#include "tests/support/fixtures.h"
#include "tests/support/test_shell.h"

#include <QTemporaryFile>
#include <QTest>
#include <gmock/gmock.h>

namespace lab::test {

namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

const QString kAtTheLab = " --bootstrap-server anywhere:9092 ";

std::string joinedText(const QStringList& lines) {
    return lines.join('\n').toStdString();
}

/// The classroom without consumers of its own. Each command is typed at its time into its terminal.
Scenario typedScenario(std::initializer_list<std::tuple<Duration, std::int32_t, QString>> commands) {
    Scenario scenario = Classroom{.producer = "rate: 5", .consumers = ""}.scenario();
    for (const auto& [time, terminal, text] : commands) {
        addAction(scenario, kStart + time, TypeText{text.toStdString(), terminal});
    }
    return scenario;
}

QStringList screenOf(const Snapshot& snapshot, std::int32_t terminal) {
    const shell::Screen& screen = terminalIn(snapshot, terminal).screen;
    QStringList lines;
    for (std::int64_t number = screen.firstShown(); number < screen.end(); ++number) {
        lines << screen[number].text;
    }
    return lines;
}

const QString kConsoleConsumer = "kafka-console-consumer.sh" + kAtTheLab + "--topic first --group test";

TEST(ConsoleConsumer, LeavesAtOnceOnCtrlCAndWaitsOutItsSessionOnKill) {
    Scenario scenario =
        typedScenario({{0s, 1, kConsoleConsumer}, {1s, 2, kConsoleConsumer}, {30s, 3, "kill -9 20002"}});
    addAction(scenario, kStart + 20s, ControlKey{ControlKey::Verb::Interrupt, 1});

    const auto removals = eventsOf<event::MemberRemoved>(runTo(scenario, 90s));
    ASSERT_EQ(removals.size(), 2U);
    EXPECT_EQ(removals[0].second.reason, RemovalReason::Left);
    EXPECT_LT(removals[0].first, 21s);
    EXPECT_EQ(removals[1].second.reason, RemovalReason::SessionTimeout);
    EXPECT_GE(removals[1].first, 72s);
    EXPECT_LE(removals[1].first, 75s);
}

TEST(ConsoleConsumer, TellsItsTerminalWhenItsCardRestartsIt) {
    Scenario scenario = typedScenario({{0s, 1, kConsoleConsumer}, {5s, 2, "kill -9 20001"}});
    addAction(scenario, kStart + 6s, Signal{ProcessSignal::Start, "console-1"});
    EXPECT_EQ(screenOf(*snapshotOf(scenario, 7s), 1).last(2),
              QStringList(
                  {"Killed",
                   "console-1 is running outside this terminal. Close it on its card, or with kill 20001."}));
}

TEST(Shell, ALongPerfTestCountsAsAnswered) {
    const Scenario scenario =
        typedScenario({{0s, 1,
                        "kafka-producer-perf-test" + kAtTheLab +
                            "--topic first --num-records 1000 --record-size 20 --throughput 5"}});
    EXPECT_FALSE(snapshotOf(scenario, 1s)->areCommandsAnswered());
    EXPECT_TRUE(snapshotOf(scenario, 6s)->areCommandsAnswered());
}

TEST(ConsoleConsumer, HasACardInItsGroup) {
    const SharedSnapshot snapshot = snapshotOf(typedScenario({{0s, 1, kConsoleConsumer}}), 10s);
    ASSERT_EQ(snapshot->groups.at(0).consumers.size(), 1U);
    EXPECT_EQ(snapshot->groups[0].partitionsOf(0).size(), 7U);
    EXPECT_GT(snapshot->groups[0].totals.processed, 0);
}

TEST(ShellTool, HasItsRequestsInTheProtocol) {
    const Scenario scenario =
        typedScenario({{1s, 1, "kafka-topics.sh" + kAtTheLab + "--create --topic new"}});
    const SharedSnapshot snapshot = snapshotOf(scenario, 2s);
    const std::string terminal = snapshot->names->nodes[terminalIn(*snapshot, 1).ownNode];
    const auto trace =
        traceOf(scenario, *snapshot->names,
                {kStart, kStart + 2s, {terminal, "broker-0", "broker-1", "broker-2"}}, [](double) {});
    QStringList labels;
    for (const TraceRow& row : trace->rows) {
        labels << (row.message ? MessageText::of(*row.message, *snapshot->names).label() : "");
    }
    EXPECT_THAT(joinedText(labels), HasSubstr("CreateTopics"));
}

TEST(ShellTool, TimesOutAfterAMinuteWhenTheBrokersAreDead) {
    TestShell shell;
    shell.type("kill -9 1000 1001 1002");
    EXPECT_THAT(joinedText(shell.type("kafka-topics" + kAtTheLab + "--list")), HasSubstr("Timed out"));
    EXPECT_GE(shell.world().now(), kStart + 60s);
    EXPECT_LT(shell.world().now(), kStart + 62s);
}

TEST(Shell, ReadsNoFileOfTheComputer) {
    QTemporaryFile file;
    ASSERT_TRUE(file.open());
    file.write("secret=1\n");
    file.close();
    TestShell shell;
    for (const QString& command :
         {QString("cat "), QString("ls "), QString("grep secret "), QString("cat < "),
          "kafka-topics" + kAtTheLab + "--list --command-config ", QString("kafka-dump-log --files ")}) {
        const std::string output = joinedText(shell.type(command + file.fileName()));
        EXPECT_THAT(output, testing::AnyOf(HasSubstr("No such file"), HasSubstr("NoSuchFile")))
            << command.toStdString();
    }
    shell.type("echo changed > " + file.fileName());
    EXPECT_EQ(readFile(file.fileName()), "secret=1\n");
}

TEST(Shell, KeepsOnlyItsScrollback) {
    Scenario scenario = typedScenario({{0s, 1, kConsoleConsumer}});
    addAction(scenario, kStart + 10s, Produce{.producer = "P0", .count = 5000});
    const SharedSnapshot snapshot = snapshotOf(scenario, 60s);
    const shell::Screen& screen = terminalIn(*snapshot, 1).screen;
    EXPECT_GT(screen.end(), 5000);
    EXPECT_EQ(screen.end() - screen.firstShown(), shell::Screen::kScrollback);
    EXPECT_LT(screen.end() - screen.firstKept(), 2 * shell::Screen::kScrollback);
}

TEST(Shell, StopsAWriterWhosePipeIsFull) {
    TestShell shell(Classroom{.partitions = 1, .consumers = ""}.scenario());
    shell.type("kafka-producer-perf-test" + kAtTheLab +
               "--topic first --num-records 40 --record-size 900000 --throughput 10");
    EXPECT_THAT(joinedText(shell.type(kConsoleConsumer + " --from-beginning | sleep 20")),
                HasSubstr("pipe is full"));
}

TEST(Shell, SkipsTheRestOfALineThatFloodsTheScreen) {
    TestShell shell;
    EXPECT_THAT(shell.type(QString("seq 100000 > /dev/null; ").repeated(400) + "echo end"),
                ElementsAre("Rebalance Lab skips the remaining commands, after so much output at once."));
    EXPECT_THAT(shell.type("echo next"), ElementsAre("next"));
}

TEST(ShellTool, ReadsItsFilesInTheFolderWhereItStarted) {
    TestShell shell(Classroom().scenario());
    shell.type(R"(echo '{"partitions":[{"topic":"first","partition":0,"offset":-1}]}' > cut.json)");
    EXPECT_THAT(
        shell.type("kafka-delete-records" + kAtTheLab + "--offset-json-file cut.json & cd config; sleep 1"),
        testing::IsEmpty());
}

TEST(Shell, ARewindShowsTheTerminalAsItWas) {
    const Scenario scenario =
        typedScenario({{1s, 1, kConsoleConsumer}, {20s, 2, "echo one"}, {40s, 2, "clear; echo two"}});
    Session session(scenario, nullptr, 1500);
    for (const Duration time : {60s, 30s, 2s, 45s}) {
        session.seek(kStart + time);
        ASSERT_TRUE(QTest::qWaitFor([&] { return session.isSettled(); }, 60'000));
        for (const std::int32_t terminal : {1, 2}) {
            EXPECT_EQ(screenOf(*session.snapshot(), terminal),
                      screenOf(*snapshotOf(scenario, time), terminal));
        }
    }
    EXPECT_THAT(screenOf(*session.snapshot(), 2), ElementsAre("two"));
    EXPECT_THAT(screenOf(*snapshotOf(scenario, 30s), 2), ElementsAre("$ echo one", "one"));
}

TEST(Shell, CompletesToolsOptionsTopicsGroupsAndFiles) {
    const SharedSnapshot snapshot = Classroom().snapshotAt(10s);
    const auto completed = [&](const QString& line) {
        return shell::complete(line, completionSourceOf(*snapshot, 1)).line;
    };
    EXPECT_EQ(completed("kafka-top"), "kafka-topics.sh ");
    EXPECT_EQ(completed("kafka-topics.sh --boot"), "kafka-topics.sh --bootstrap-server ");
    EXPECT_EQ(completed("kafka-topics.sh --topic f"), "kafka-topics.sh --topic first ");
    EXPECT_EQ(completed("kafka-consumer-groups --group "), "kafka-consumer-groups --group test ");
    EXPECT_EQ(completed("ls /data/broker-0/fi"), "ls /data/broker-0/first-");
}

TEST(Shell, CompletesANameWithSpecialCharactersStepByStep) {
    const shell::CompletionSource source{.kafka = &KafkaVersion::latest(), .listFolder = [](const QString&) {
                                             return QStringList{"my plan (1)", "my plan (2)", "学生 100%",
                                                                "two\nlines"};
                                         }};
    EXPECT_EQ(shell::complete("cat my", source).line, R"(cat my\ plan\ \()");
    EXPECT_EQ(shell::complete(R"(cat my\ plan\ \(2)", source).line, R"(cat my\ plan\ \(2\) )");
    EXPECT_EQ(shell::complete(R"(cat "my p)", source).line, R"(cat "my plan ()");
    EXPECT_EQ(shell::complete("cat 'a | b' 'my plan (1", source).line, "cat 'a | b' 'my plan (1)' ");
    EXPECT_EQ(shell::complete("cat 学", source).line, R"(cat 学生\ 100% )");
    EXPECT_EQ(shell::complete(R"(cat a\\ tw)", source).line, "cat a\\\\ two'\n'lines ");

    TestShell shell;
    shell.type("echo found > 'my plan (2)'");
    EXPECT_EQ(shell.type(shell::complete(R"(cat my\ plan\ \(2)", source).line), QStringList{"found"});
}

TEST(Shell, TheEditorsCommandWritesAnyText) {
    TestShell shell;
    const QString text = "EOF\n$HOME `id` \\\n'学生'\n";
    shell.type(commandToWrite("my plan.json", text));
    EXPECT_EQ(shell.type("cat 'my plan.json'").join('\n') + '\n', text);
}

TEST(EquivalentCommand, HasTheEffectOfItsAction) {
    const Scenario scenario = Classroom{.producer = "rate: 0", .consumers = "C0, C1"}.scenario();
    const SharedSnapshot before = snapshotOf(scenario, 10s);
    const auto outcomeOf = [&scenario](const Action& action) {
        Scenario changed = scenario;
        addAction(changed, kStart + 10s, action);
        const SharedSnapshot after = snapshotOf(changed, 70s);
        return std::tuple(after->metadata.partitionCount(kFirstUserTopic),
                          after->metadata.find({kFirstUserTopic, 0})->replicas,
                          after->metadata.find({kFirstUserTopic, 0})->isr.size(),
                          after->groups[0].memberCount, after->groups[0].totals.processed);
    };
    for (const Action& action :
         std::vector<Action>{AddPartitions{"first", 9}, Reassign{{"first", 0}, {BrokerId{2}, BrokerId{0}}},
                             Signal{ProcessSignal::Kill, "C0"}, Signal{ProcessSignal::Stop, "broker-1"},
                             Produce{.producer = "P0", .count = 50}}) {
        const std::string commands = EquivalentCommands(*before).of(action).toStdString();
        EXPECT_EQ(outcomeOf(TypeText{commands}), outcomeOf(action)) << commands;
        EXPECT_NE(outcomeOf(TypeText{commands}), outcomeOf(TypeText{"echo"})) << commands;
    }
}

TEST(ClientCode, QuotesWhatTheUserNamed) {
    const ClientCode code = ClientCode::of(
        GroupId{"学生 \"a\"\\"},
        ConsumerSpec{.name = "C0", .topics = {{"first"}}, .config = {{"max.poll.records", "7"}}},
        KafkaVersion::latest());
    EXPECT_THAT(code.java.toStdString(), HasSubstr(R"(subscribe(List.of("first")))"));
    EXPECT_THAT(code.properties.split('\n'), Contains("max.poll.records=7"));
    EXPECT_THAT(code.properties.split('\n'), Contains(R"(group.id=学生 "a"\\)"));
}

} // namespace

} // namespace lab::test
