#include "gui/chart/chart.h"
#include "gui/forms/file_dialogs.h"
#include "gui/views/registry.h"
#include "models/io/files.h"
#include "models/text/words.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QImageReader>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace lab::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

Outcome execute(const QString& program, const QStringList& arguments, const QByteArray& input = {}) {
    QProcessEnvironment headless = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"}) {
        headless.remove(variable);
    }
    headless.insert("LC_ALL", "C.UTF-8");
    QProcess process;
    process.setProcessEnvironment(headless);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    EXPECT_TRUE(process.waitForFinished(-1)) << program.toStdString();
    EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

Outcome lab(const QStringList& arguments, const QByteArray& input = {}) {
    return execute(LAB_EXECUTABLE, arguments, input);
}

/// Fails on a bitmap, or on XML that is not well formed.
std::string wordsOfSvg(const QString& path) {
    QString words;
    QXmlStreamReader xml(readFile(path));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement) {
            EXPECT_NE(xml.name().toString(), "image");
            words += xml.name() == u"text" ? xml.readElementText() : QString();
        }
    }
    EXPECT_FALSE(xml.hasError()) << xml.errorString().toStdString();
    return words.toStdString();
}

class Command : public testing::Test {
protected:
    QString write(const QString& yaml) const {
        Files::write(folder.filePath("我的 lesson.yaml"), yaml.toUtf8());
        return folder.filePath("我的 lesson.yaml");
    }

    QString exported(const QString& scenario, const QString& chart, const QString& suffix) const {
        QString path = folder.filePath(chart + '.' + suffix);
        const Outcome outcome = lab({"export", scenario, "--chart", chart, "-o", path});
        EXPECT_EQ(outcome.status, 0);
        EXPECT_EQ(outcome.err, "");
        return path;
    }

    QTemporaryDir folder;
    QString lesson = sourcePath("resources/scenarios/kill-a-consumer.yaml");
};

TEST_F(Command, AssignPrintsWhoOwnsWhat) {
    EXPECT_EQ(lab({"assign", "--topics", "b:1,a:3", "--consumers", "2", "--strategy", "range"}).out,
              "range\n  C0 (3): a-0 a-1 b-0\n  C1 (1): a-2\n");
}

TEST_F(Command, AssignAnswersLinesUntilABadOne) {
    const QByteArray request =
        R"({"strategy":"range","topics":{"t":1},"members":[{"id":"A","topics":["t"]}]})";
    const Outcome outcome =
        lab({"assign", "--jsonl"}, "\xEF\xBB\xBF" + request + "\r\n\r\n{\"strategy\":\"range\"}\n");
    EXPECT_EQ(outcome.out, "{\"assignment\":{\"A\":[\"t-0\"]}}\n");
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("line 3"), HasSubstr("topics")));
    EXPECT_EQ(outcome.status, 2);
}

TEST_F(Command, RunReportsTheSameBytesForTheSameSeed) {
    const std::string report = lab({"run", lesson, "--json"}).out;
    const auto group = nlohmann::json::parse(report)["final"]["groups"]["test"];
    EXPECT_EQ(group["assignment"]["C2"], nlohmann::json({"first-4", "first-5", "first-6"}));
    EXPECT_EQ(group["offsets_partition"], 48);
    EXPECT_EQ(lab({"run", lesson, "--json", "--seed", "1"}).out, report);
    EXPECT_NE(lab({"run", lesson, "--json", "--seed", "2"}).out, report);
}

TEST_F(Command, BadInputEndsWithStatus2AndSaysWhere) {
    const Outcome outcome = lab({"run", write("version: 1\n\ntopics: 5\n")});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("我的 lesson.yaml: line 3: topics must be a list"));
    for (const QStringList& usage : std::vector<QStringList>{
             {"run"},
             {"--nonsense"},
             {"run", lesson, "--seed", "x"},
             {"assign", "--topics", "a:2000001", "--consumers", "1"},
             {"export", "range", "--step", "1", "--at", "3s", "-o", folder.filePath("a.svg")},
             {"export", lesson, "--chart", "pie", "-o", folder.filePath("a.svg")},
             {"export", lesson, "--chart", "lag", "-o", folder.filePath("a.bmp")}}) {
        EXPECT_EQ(lab(usage).status, 2) << usage.join(' ').toStdString();
    }
}

TEST_F(Command, SlipsOfTheHandAreNamed) {
    EXPECT_THAT(lab({"exprot"}).err, HasSubstr("Did you mean export?"));
    EXPECT_THAT(lab({"assign", "--topics", "a:1", "--consumers", "A，B"}).err, HasSubstr("full-width comma"));
    EXPECT_THAT(lab({"assign", "--topics", "a:1;b:2", "--consumers", "1"}).err, HasSubstr("topic's name"));
}

TEST_F(Command, OtherFailuresEndWithStatus1) {
    EXPECT_EQ(lab({"export", lesson, "--chart", "lag", "-o", folder.filePath("missing/a.svg")}).status, 1);
    EXPECT_EQ(lab({}).status, 1);
}

TEST_F(Command, WhatCanBeCheckedIsCheckedBeforeTheRun) {
    // This run outgrows the limits before 1h. If a check came only after the run, that error would appear
    // instead.
    const QString overflowing = write("version: 1\nduration: 1s\ntopics: [{name: first, partitions: 2}]\n"
                                      "producers: [{name: P0, topic: first, rate: 1000000}]\n"
                                      "groups: [{id: test, topics: [first], consumers: [C0]}]");
    const QString svg = folder.filePath("a.svg");
    const QString gif = folder.filePath("a.gif");
    const QString lost = folder.filePath("missing/a.svg");
    for (const auto& [arguments, cause] : std::vector<std::pair<QStringList, std::string>>{
             {{"export", "--chart", "log", "--partition", "first-2", "-o", svg}, "no partition"},
             {{"export", "--chart", "log", "--partition", "second-0", "-o", svg}, "no partition"},
             {{"export", "--chart", "lag", "--group", "other", "-o", svg}, "--group"},
             {{"export", "--chart", "lag", "--length", "2h", "-o", gif}, "plays for"},
             {{"export", "--chart", "lag", "--from", "1h", "-o", gif}, "must start before"},
             {{"export", "--chart", "lag", "-o", lost}, "cannot be written"},
             {{"compare", "-o", lost}, "cannot be written"},
             {{"compare", "--vary", "group.remote.assignor=range,uniform"}, "group.protocol"}}) {
        EXPECT_THAT(lab(arguments + QStringList{overflowing, "--at", "1h"}).err, HasSubstr(cause));
    }
    // These commands check their output path before they even read their input, as reading a lesson means
    // playing it.
    EXPECT_THAT(lab({"run", "absent.yaml", "--log-dir", overflowing + "/logs"}).err,
                HasSubstr("cannot be written"));
    EXPECT_THAT(lab({"handout", "absent.yaml", "-o", folder.filePath("missing/a.pdf")}).err,
                HasSubstr("cannot be written"));
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"我的 lesson.yaml"});
}

TEST_F(Command, APartitionThatTheRunCreatesCanBeExported) {
    const QString growing = write("version: 1\nduration: 9s\ntopics: [{name: first, partitions: 1}]\n"
                                  "producers: [{name: P0, topic: unlisted, rate: 1}]\n"
                                  "actions: [{at: 5s, do: add-partitions, topic: first, partitions: 2}]");
    const QStringList command{"export",     growing, "--chart", "log", "-o", folder.filePath("a.csv"),
                              "--partition"};
    EXPECT_EQ(lab(command + QStringList{"first-1"}).status, 0);
    EXPECT_EQ(lab(command + QStringList{"unlisted-0"}).status, 0);
    EXPECT_EQ(lab(command + QStringList{"first-1", "--at", "4s"}).status, 2);
}

TEST_F(Command, TextCopiedFromAPdfKeepsItsSigns) {
    const QString signs = "KIP-848 at 0:20 (1+1=2) [A] 3x4 A->B";
    const QString file = write(filled("version: 1\ntitle: '%1'\nsummary: 'Summary: %1'\n"
                                      "steps: [{say: 'Step: %1 with --group'}]",
                                      signs));
    EXPECT_THAT(execute("pdftotext", {exported(file, "replicas", "pdf"), "-"}).out,
                HasSubstr(signs.toStdString()));
    const QString handout = folder.filePath("handout.pdf");
    EXPECT_EQ(lab({"handout", file, "-o", handout}).status, 0);
    EXPECT_THAT(execute("pdftotext", {handout, "-"}).out,
                AllOf(HasSubstr("Summary: " + signs.toStdString()),
                      HasSubstr("Step: " + signs.toStdString() + " with --group")));
}

TEST_F(Command, EveryChartIsARealDrawingInEveryFormat) {
    const std::map<std::string, std::pair<const char*, const char*>> clusterWords{
        {"protocol", {"JoinGroup: MEMBER_ID_REQUIRED", "C0,broker-0,JoinGroup,request"}},
        {"flow", {"__consumer_offsets-48", "test"}},
        {"pipeline", {"C1", "Fetch request,3 in flight"}},
        {"replicas", {"broker-2", "first,6,2,0,0,0 1 2,0 1 2,0,"}},
        {"failover", {"detection 43.0 s", "C0,20000,"}},
        {"log", {"record 896", "0,128,21760,"}},
        {"data-path", {"illustration", "152830,305660,"}},
        {"producer", {"producer P0", "linger.ms,5 ms"}},
        {"transactions", {"CompleteCommit", "t,P0,"}},
        {"throughput", {"C1", "90000,P0,sent,900,90000"}}};
    const QString transactional = write(
        readFile(lesson).replace("rate: 10", "rate: 10, transaction: 20s, config: {transactional.id: t}"));
    for (const ChartKind& kind : Views::charts()) {
        SCOPED_TRACE(kind.type->name);
        const QString& file = kind.type == viewType("transactions") ? transactional : lesson;
        const auto& [inDrawing, inTable] =
            kind.needsGroup() ? std::pair("C1", "test") : clusterWords.at(kind.type->name);
        EXPECT_THAT(wordsOfSvg(exported(file, kind.type->name, "svg")),
                    AllOf(HasSubstr("Kill a consumer"), HasSubstr(inDrawing)));
        EXPECT_THAT(execute("pdftotext", {exported(file, kind.type->name, "pdf"), "-"}).out,
                    AllOf(HasSubstr("consumer"), HasSubstr(inDrawing)));
        EXPECT_EQ(QImage(exported(file, kind.type->name, "png")).width(), 2560);
        EXPECT_GT(readFile(exported(file, kind.type->name, "csv")).count(inTable), kind.needsGroup() ? 6 : 0);
    }
}

TEST_F(Command, TheClustersChartsNeedNoGroupOrTopic) {
    const QString scenario = write("version: 1\nduration: 0s");
    for (const ChartKind& kind : Views::charts()) {
        for (const char* name : {"a.svg", "a.csv"}) {
            EXPECT_EQ(
                lab({"export", scenario, "--chart", kind.type->name, "-o", folder.filePath(name)}).status,
                kind.needsGroup() ? 2 : 0)
                << kind.type->name;
        }
    }
}

TEST_F(Command, TheLogChartTakesAPartitionAndAnOffset) {
    const QStringList command{"export",   lesson, "--chart",    "log", "-o", folder.filePath("a.svg"),
                              "--offset", "30",   "--partition"};
    EXPECT_EQ(lab(command + QStringList{"first-3"}).status, 0);
    EXPECT_THAT(wordsOfSvg(folder.filePath("a.svg")),
                AllOf(HasSubstr("first-3"), HasSubstr("holds offset 30")));
    EXPECT_THAT(lab(command + QStringList{"first-7"}).err, HasSubstr("no partition \"first-7\""));
}

TEST_F(Command, UsersTextStaysText) {
    const QString scenario =
        write(Classroom{.consumers = R"("<b>&amp;", "%1 %2", 消费者)"}.yaml() + "title: '</title> & co'\n");
    for (const char* chart : {"assignment", "timeline", "compare"}) {
        EXPECT_THAT(wordsOfSvg(exported(scenario, chart, "svg")),
                    AllOf(HasSubstr("<b>&amp;"), HasSubstr("%1 %2"), HasSubstr("消费者"),
                          HasSubstr("</title> & co")));
    }
    EXPECT_EQ(safeFileName("../再平衡: a/b?"), "再平衡-a-b");
}

TEST_F(Command, AnSvgsTitleIsEscapedOnce) {
    const QString scenario = write("version: 1\nduration: 9s\ntopics: [{name: first, partitions: 1}]\n"
                                   "groups: [{id: 'a&b', topics: [first], consumers: [C0]}]");
    EXPECT_THAT(readFile(exported(scenario, "lag", "svg")).toStdString(),
                HasSubstr("<title>Lag of group a&amp;b</title>"));
}

TEST_F(Command, AssignDrawsAQuickChart) {
    const QString path = folder.filePath("quick.svg");
    EXPECT_EQ(lab({"assign", "--topics", "a:4,b:4", "--consumers", "3", "--leave", "C0", "--join", "N",
                   "--subscribe", "C1=a", "-o", path})
                  .status,
              0);
    EXPECT_THAT(wordsOfSvg(path),
                AllOf(HasSubstr("C0 leaves; N joins"), HasSubstr("server-range"), HasSubstr("2 topics")));
    EXPECT_EQ(lab({"assign", "--topics", "a:4", "--consumers", "3", "--leave", "C9"}).status, 2);
}

TEST_F(Command, CompareVariesOneSetting) {
    const auto report =
        nlohmann::json::parse(lab({"compare", lesson, "--vary", "session.timeout.ms=10s,45s", "--json"}).out);
    EXPECT_EQ(report["groups"]["test"][0]["value"], "10000");
    EXPECT_EQ(report["groups"]["test"][1]["after"]["C2"], nlohmann::json({"first-4", "first-5", "first-6"}));
    EXPECT_THAT(lab({"compare", lesson}).out,
                HasSubstr("The KIP-848 rows take the scenario's session timeout, 45 s"));
}

TEST_F(Command, ImportWritesAScenarioThatRunsAndLeavesNothingOnBadText) {
    const QString path = folder.filePath("pasted.yaml");
    const Outcome refused = lab({"import", "-", "-o", path}, "shopping list\n");
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("standard input: line 1: "));
    EXPECT_FALSE(QFile::exists(path));
    EXPECT_EQ(lab({"import", sourcePath("tests/data/pastes/3.9-stable-group.txt"), "-o", path}).status, 0);
    EXPECT_THAT(lab({"run", path}).out, HasSubstr("C2 (consuming): first-5..6"));
}

TEST_F(Command, AGroupThatMixesProtocolsIsRefused) {
    const Outcome outcome = lab(
        {"run", write(Classroom{.consumers = "C0, {name: C1, config: {group.protocol: consumer}}"}.yaml())});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("line 5: group test mixes the classic and the consumer protocol"));
}

TEST_F(Command, ALessonsIdWorksWhereverAFileDoes) {
    const QStringList lines = toText(lab({"lessons"}).out).trimmed().split('\n');
    ASSERT_EQ(lines.size(), 27);
    const QString id = lines[6].section(' ', 0, 0);
    EXPECT_THAT(lab({"run", id}).out, HasSubstr("C1 (consuming"));
    EXPECT_THAT(wordsOfSvg(exported(id, "assignment", "svg")), HasSubstr("killed at 0:20"));
    EXPECT_EQ(lab({"export", id, "--step", "6", "-o", folder.filePath("step.svg")}).status, 0);
    EXPECT_THAT(wordsOfSvg(folder.filePath("step.svg")), HasSubstr("closed at 0:20"));
    EXPECT_EQ(lab({"lessons", write(toText(lab({"lessons", id, "--source"}).out))}).out,
              lab({"lessons", id}).out);
    EXPECT_THAT(lab({"run", "kill-a-consumr"}).err, HasSubstr("Did you mean kill-a-consumer?"));
}

TEST_F(Command, ALessonThatItsRunContradictsFails) {
    const Outcome outcome =
        lab({"lessons", write("version: 1\ntitle: T\nsteps:\n- {say: Hi, highlight: C9}\n")});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("line 4"), HasSubstr("C9")));
}

TEST_F(Command, TheLanguageReachesChartsAndHelpButNoReport) {
    const QString chart = folder.filePath("chart.svg");
    lab({"export", lesson, "--chart", "timeline", "--lang", "zh_CN", "-o", chart});
    EXPECT_THAT(wordsOfSvg(chart), HasSubstr("再平衡"));
    EXPECT_THAT(lab({"run", "--lang", "zh_CN", "--help"}).out, HasSubstr("场景"));
    EXPECT_THAT(execute("env", {"LANGUAGE=zh_CN", LAB_EXECUTABLE, "lessons"}).out, HasSubstr("再平衡"));
    for (const char* command : {"run", "compare"}) {
        EXPECT_EQ(lab({command, lesson, "--json", "--lang", "zh_CN"}).out,
                  lab({command, lesson, "--json"}).out);
    }
    EXPECT_EQ(lab({"lessons", "--lang", "fr"}).status, 2);
}

TEST_F(Command, ABrokersRequestToItselfIsDrawn) {
    const QString scenario =
        write("version: 1\nduration: 8s\ncluster: {controller: zookeeper}\n"
              "topics: [{name: first}]\nactions: [{at: 5s, do: stop, target: broker-0}]");
    EXPECT_THAT(readFile(exported(scenario, "protocol", "csv")).toStdString(),
                HasSubstr("broker-0,broker-0,"));
    EXPECT_FALSE(readFile(exported(scenario, "protocol", "svg")).contains("nan,"));
}

TEST_F(Command, NoTableDependsOnTheLanguage) {
    for (const QString& chart : Views::chartNames()) {
        const QString chinese = folder.filePath("zh.csv");
        lab({"export", lesson, "--chart", chart, "--lang", "zh_CN", "-o", chinese});
        EXPECT_EQ(readFile(chinese), readFile(exported(lesson, chart, "csv"))) << chart.toStdString();
    }
}

TEST_F(Command, AHandoutHasVectorChartsAndTheAnswersOnlyIfAsked) {
    const QString pdf = folder.filePath("handout.pdf");
    const auto textWith = [&](const QStringList& options) {
        EXPECT_EQ(lab(QStringList{"handout", "kill-a-consumer", "-o", pdf} + options).status, 0);
        return execute("pdftotext", {pdf, "-"}).out;
    };
    EXPECT_THAT(textWith({}),
                AllOf(HasSubstr("Who reads C0's partitions"), HasSubstr("What happened, and why?"),
                      testing::Not(HasSubstr("A closed connection")), testing::Not(HasSubstr("answer:"))));
    EXPECT_THAT(textWith({}), AllOf(testing::Not(HasSubstr("The session has run out")),
                                    HasSubstr("Where will first-0"), HasSubstr("Let us start again")));
    EXPECT_THAT(textWith({"--answers"}), AllOf(HasSubstr("answer: C. Nobody"), HasSubstr("lag 35")));
    EXPECT_THAT(textWith({"--lang", "zh_CN", "--answers"}), AllOf(HasSubstr("再平衡"), HasSubstr("105")));
    EXPECT_EQ(toText(execute("pdfimages", {"-list", pdf}).out).count('\n'), 2);
    EXPECT_THAT(lab({"handout", lesson, "-o", pdf}).err, HasSubstr("not a lesson"));
}

TEST_F(Command, AnAnimationPlaysItsSpan) {
    const QString gif = folder.filePath("kill.gif");
    EXPECT_EQ(lab({"export", lesson, "--chart", "assignment", "--from", "15s", "--at", "70s", "--length",
                   "2s", "-o", gif})
                  .status,
              0);
    QImageReader reader(gif);
    EXPECT_EQ(reader.imageCount(), 11);
    EXPECT_EQ(reader.loopCount(), -1);
    const QImage first = reader.read();
    EXPECT_EQ(first.size(), QSize(1280, 720));
    EXPECT_NE(reader.read(), first);
    EXPECT_EQ(lab({"export", lesson, "--chart", "lag", "--length", "1h", "-o", gif}).status, 2);
}

TEST_F(Command, AnAnimationStaysOnEachTextLongEnoughToRead) {
    const QString gif = folder.filePath("kill.gif");
    lab({"export", lesson, "--chart", "flow", "--from", "19s", "--at", "21s", "--length", "1s", "-o", gif});
    QImageReader reader(gif);
    std::vector<int> delays;
    while (!reader.read().isNull()) {
        delays.push_back(reader.nextImageDelay());
    }
    // It pauses before the kill changes the narration, and at the end.
    EXPECT_EQ(std::ranges::count(delays, 80), 11);
    EXPECT_EQ(std::ranges::count_if(delays, [](int delay) { return delay >= 3000; }), 2);
}

TEST_F(Command, AnExportCanBeWidescreen) {
    const QString png = folder.filePath("slide.png");
    EXPECT_EQ(lab({"export", lesson, "--chart", "lag", "--aspect", "16:9", "-o", png}).status, 0);
    EXPECT_EQ(QImageReader(png).size(), QSize(2560, 1440));
    EXPECT_THAT(lab({"export", lesson, "--chart", "lag", "--aspect", "4:3", "-o", png}).err,
                AllOf(HasSubstr("--aspect"), HasSubstr("16:9")));
}

TEST_F(Command, AStillOfFlowShowsMessagesOnlyWhenAsked) {
    const QString svg = folder.filePath("flow.svg");
    const QStringList command{"export", lesson, "--chart", "flow", "--at", "31400ms", "-o", svg};
    lab(command);
    EXPECT_THAT(wordsOfSvg(svg),
                AllOf(HasSubstr("will be repeated"), testing::Not(HasSubstr("slowed down"))));
    lab(command + QStringList{"--motion", "on"});
    EXPECT_THAT(wordsOfSvg(svg), HasSubstr("slowed down"));
}

TEST_F(Command, TheShellCompletesCommandsLessonsAndCharts) {
    const QString script = write(toText(lab({"--bash-completion"}).out));
    const auto completed = [&](const QString& words) {
        const QString call =
            R"(. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _rebalance_lab "$1"; echo "${COMPREPLY[@]}")";
        return execute("bash", QStringList{"-c", call, script, "~/bin/rebalance-lab"} + words.split(' ')).out;
    };
    EXPECT_EQ(completed("hand"), "handout\n");
    EXPECT_EQ(completed("run kill"), "kill-a-consumer\n");
    EXPECT_EQ(completed("export x --chart rep"), "replicas\n");
    EXPECT_EQ(completed("run x --lang zh"), "zh_CN\n");
    EXPECT_EQ(completed("handout --ans"), "--answers\n");
}

} // namespace
} // namespace lab::test
