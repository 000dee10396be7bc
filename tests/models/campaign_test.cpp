#include "broker/sim/world/footprint.h"
#include "models/run/exception_text.h"
#include "models/scenario/scenario_file.h"
#include "models/scenario/scenario_writer.h"
#include "tests/campaign/log_queries.h"
#include "tests/campaign/random_scenario.h"
#include "tests/campaign/shrink.h"
#include "tests/campaign/trial.h"
#include "tests/support/fixtures.h"

#include <QCryptographicHash>
#include <QDir>
#include <gmock/gmock.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace lab::test {

namespace {

void expectHeld(const Trial& trial, const std::string& scenario) {
    EXPECT_FALSE(trial.violation) << scenario << ": " << trial.violation->name() << ": "
                                  << trial.violation->what();
}

/// Every build is held to the same digest, whatever its compiler and its options.
TEST(FaultCampaign, AQuickSetHoldsAndGivesTheSameBytesInEveryBuild) {
    constexpr int kScenarios = 100;
    std::array<int, kInvariantNames.size()> tried{};
    QCryptographicHash reports(QCryptographicHash::Sha256);
    for (int seed = 1; seed <= kScenarios; ++seed) {
        const Trial trial = tryScenario(randomScenario(seed));
        expectHeld(trial, "seed " + std::to_string(seed));
        reports.addData(QByteArrayView(trial.report));
        std::ranges::transform(tried, trial.tried, tried.begin(), std::plus());
    }
    const auto rare = tried.begin() + static_cast<int>(kFirstRareInvariant);
    EXPECT_THAT(std::vector(tried.begin(), rare), testing::Each(testing::Gt(kScenarios / 3)));

    EXPECT_THAT(std::vector(rare, tried.end()), testing::Each(testing::Gt(kScenarios / 25)));
    expectMatchesFile(reports.result().toHex() + '\n', sourcePath("tests/data/campaign/quick-set.sha256"));
}

TEST(FaultCampaign, WhatItOnceFoundStaysMended) {
    const QFileInfoList findings = QDir(sourcePath("tests/data/campaign")).entryInfoList({"*.yaml"});
    ASSERT_FALSE(findings.isEmpty());
    for (const QFileInfo& file : findings) {
        expectHeld(tryScenario(ScenarioFile::load(file.filePath()).scenario), file.fileName().toStdString());
    }
}

/// A log with one record of each of these leader epochs.
PartitionLog logOfEpochs(const std::vector<int>& epochs) {
    const auto batch = std::make_shared<RecordBatch>();
    batch->append({.payload = std::make_shared<const Payload>()});
    PartitionLog log;
    for (const int epoch : epochs) {
        log.append({.baseOffset = log.endOffset(), .leaderEpoch = {epoch}, .batch = batch},
                   TopicConfig::of(KafkaVersion::oldest(), {}, {}));
    }
    return log;
}

TEST(FaultCampaign, LogsThatDivergeShareALaterEpochOnlyIfOneWentOnCopying) {
    const PartitionLog leader = logOfEpochs({0, 2, 4});
    EXPECT_EQ(epochSharedAfterDiverging(logOfEpochs({0, 0, 4}), leader), LeaderEpoch{4});
    EXPECT_EQ(epochSharedAfterDiverging(logOfEpochs({0, 3, 4}), leader), LeaderEpoch{4});
    EXPECT_EQ(epochSharedAfterDiverging(logOfEpochs({0, 0, 0}), leader), std::nullopt);
    EXPECT_EQ(epochSharedAfterDiverging(logOfEpochs({0, 2}), leader), std::nullopt);
}

TEST(FaultCampaign, AFailureShrinksToItsCause) {
    const Classroom busy{.producer = "rate: 2",
                         .config = "session.timeout.ms: 10000, max.poll.records: 5",
                         .actions = "{at: 5s, do: stop, target: broker-2}, {at: 8s, do: kill, target: C1}, "
                                    "{at: 9s, do: produce, target: P0}"};
    const Scenario small = shrink(busy.scenario(), [](const Scenario& scenario) {
        World world(scenario);
        world.advanceTo(kStart + 25s);
        return !eventsOf<event::MemberRemoved>(world).empty();
    });
    EXPECT_EQ(
        toYaml(small),
        toYaml(parse(
            "version: 1\ncluster: {brokers: 1}\n"
            "groups: [{id: test, topics: [first], config: {session.timeout.ms: 10000}, consumers: [C1]}]\n"
            "actions: [{at: 8s, do: kill, target: C1}]")));
}

// Only glibc's allocator says how much is in use.
#ifdef __GLIBC__
TEST(Footprint, IsCloseToWhatTheAllocatorSays) {
    const auto inUse = [] {
        return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
    };
    for (const char* producer : {"rate: 0", "rate: 20", "rate: 200, config: {linger.ms: 2000}"}) {
        const double before = inUse();
        const World world = Classroom{.partitions = 30, .producer = producer}.runTo(30min);
        if (inUse() == before) {
            GTEST_SKIP() << "a sanitizer has an allocator of its own";
        }
        Footprint footprint;
        footprint.measure(world);
        EXPECT_NEAR(static_cast<double>(footprint.bytes()) / (inUse() - before), 1, 0.35) << producer;
    }
}
#endif

TEST(Footprint, ARunThatOutgrowsItStopsWithTheCause) {
    World world(Classroom{.producer = "rate: 100"}.scenario(), 1 << 20);
    EXPECT_THAT([&] { world.advanceTo(kStart + 1h); },
                testing::Throws<WorldFull>(testing::ResultOf(
                    [](const WorldFull& full) { return ExceptionText::of(full).toStdString(); },
                    testing::HasSubstr("GiB of memory"))));
    EXPECT_TRUE(world.isFull());
    EXPECT_GT(world.now(), kStart + 10s);
}

} // namespace

} // namespace lab::test
