#include "tests/support/fixtures.h"

#include "models/io/files.h"
#include "models/report/json_report.h"
#include "models/run/run.h"
#include "models/scenario/limits.h"
#include "models/scenario/scenario_file.h"
#include "models/shell/terminals.h"
#include "models/story/narration.h"
#include "models/text/words.h"

#include <QDir>
#include <QFile>
#include <gtest/gtest.h>

#include <sstream>

namespace lab::test {

QString sourcePath(const QString& relative) {
    return LAB_SOURCE_DIR "/" + relative;
}

QString readFile(const QString& path) {
    return Files::readText(path, limits::kFileBytes);
}

void expectMatchesFile(const QString& actual, const QString& path) {
    if (qEnvironmentVariableIsSet("LAB_UPDATE")) {
        Files::write(path, actual.toUtf8());
    }
    EXPECT_EQ(actual.toStdString(), readFile(path).toStdString()) << path.toStdString();
}

Scenario parse(const QString& yaml) {
    return ScenarioFile::parse(yaml).scenario;
}

QString Classroom::yaml() const {
    return filled("version: 1\n"
                  "cluster: {brokers: 3, kafka: %8, config: {%1}}\n"
                  "topics: [{name: first, partitions: %2, replication-factor: 3, config: {%7}}]\n"
                  "producers: [{name: P0, topic: first, %3}]\n"
                  "groups: [{id: test, topics: [first], config: {%4}, consumers: [%5]}]\n"
                  "actions: [%6]\n",
                  cluster, partitions, producer, config, consumers, actions, topic, kafka);
}

World runTo(const Scenario& scenario, Duration time) {
    World world = worldOf(scenario);
    world.advanceTo(kStart + time);
    return world;
}

World Classroom::runTo(Duration time) const {
    return test::runTo(scenario(), time);
}

SharedSnapshot Classroom::snapshotAt(Duration time) const {
    return snapshotOf(scenario(), time, {.consumer = "C0"});
}

std::vector<ErrorCode> errorsOf(const World& world, const std::string& client) {
    std::vector<ErrorCode> errors;
    for (const auto& [at, error] : eventsOf<event::ClientError>(world)) {
        if (world.names().nodes[error.client] == client) {
            errors.push_back(error.error);
        }
    }
    return errors;
}

std::vector<Offset> highWatermarks(const World& world) {
    std::vector<Offset> ends;
    for (const TopicPartition partition : world.metadata().partitionsOf({world.names().topics.at("first")})) {
        ends.push_back(world.leaderReplica(partition)->highWatermark());
    }
    return ends;
}

std::string reportOf(const Scenario& scenario, const World& world) {
    std::ostringstream out;
    writeJsonReport(out, scenario, world);
    return out.str();
}

std::string readBytes(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
    return file.readAll().toStdString();
}

Scenario example(const QString& name) {
    return ScenarioFile::load(":/scenarios/" + name + ".yaml").scenario;
}

SharedSnapshot snapshotOf(const Scenario& scenario, Duration time, const Watch& watch) {
    Run run(std::make_shared<const Scenario>(scenario));
    run.advanceTo(kStart + time);
    return takeSnapshot(run, watch);
}

bool hasChinese(const QString& text) {
    return std::ranges::any_of(text, [](QChar letter) { return letter.script() == QChar::Script_Han; });
}

std::string narrationOf(const Scenario& scenario, Duration time) {
    const SharedSnapshot snapshot = snapshotOf(scenario, time);
    return Narration::of(*snapshot, snapshot->groups.front()).toStdString();
}

std::vector<std::string> dataFileNames(const QString& folder, const QString& pattern) {
    std::vector<std::string> names;
    for (const QFileInfo& file : QDir(sourcePath("tests/data/" + folder)).entryInfoList({pattern})) {
        names.push_back(file.baseName().toStdString());
    }
    return names;
}

} // namespace lab::test
