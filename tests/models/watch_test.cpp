#include "models/evidence/watch/admin_client.h"
#include "models/evidence/watch/cluster_probe.h"
#include "models/evidence/watch/watch_history.h"
#include "models/evidence/watch/watch_report.h"
#include "models/evidence/watch/watched_cluster.h"
#include "models/story/watch_narration.h"
#include "tests/support/fixtures.h"

#include <QSignalSpy>
#include <QTest>
#include <gmock/gmock.h>
#include <librdkafka/rdkafka_mock.h>

namespace lab::test {
namespace {

using testing::HasSubstr;

/// librdkafka's own imitation of a cluster. It cannot list or describe groups.
class MockCluster : public testing::Test {
protected:
    MockCluster() { rd_kafka_mock_topic_create(mock.get(), "orders", 2, 3); }

    static rd_kafka_t* makeHost() {
        rd_kafka_conf_t* config = rd_kafka_conf_new();
        rd_kafka_conf_set_log_cb(config, nullptr);
        return rd_kafka_new(RD_KAFKA_PRODUCER, config, nullptr, 0);
    }

    void watch(const QStringList& groups = {}) {
        WatchTarget target = WatchTarget::of(rd_kafka_mock_cluster_bootstraps(mock.get()), {});
        target.groups = NameFilter(groups);
        cluster = std::make_unique<WatchedCluster>(target);
        ASSERT_TRUE(comesToPass([] { return true; }));
    }

    bool comesToPass(const std::function<bool()>& condition) const {
        return QTest::qWaitFor([&] { return cluster->latest() && condition(); }, 60'000);
    }

    std::optional<BrokerId> leader() const {
        return cluster->latest()->metadata.leaderOf({kFirstUserTopic, 0});
    }
    std::string remarks() const { return WatchReport::remarks(*cluster->latest()).join(' ').toStdString(); }

    Owned<rd_kafka_t, rd_kafka_destroy> host{makeHost()};
    Owned<rd_kafka_mock_cluster_t, rd_kafka_mock_cluster_destroy> mock{
        rd_kafka_mock_cluster_new(host.get(), 3)};
    std::unique_ptr<WatchedCluster> cluster;
};

TEST_F(MockCluster, ItsBrokersAndLeadersAreSeenAndItsGroupsAreNot) {
    rd_kafka_mock_partition_set_leader(mock.get(), "orders", 0, 1);
    watch({"billing"});
    EXPECT_EQ(cluster->latest()->realCluster->observation->liveBrokers, (Brokers{{1}, {2}, {3}}));
    EXPECT_EQ(leader(), BrokerId{1});
    EXPECT_EQ(remarks(), "The cluster cannot be asked for the list of groups.");

    rd_kafka_mock_partition_set_leader(mock.get(), "orders", 0, 3);
    ASSERT_TRUE(comesToPass([&] { return leader() == BrokerId{3}; }));
    EXPECT_NE(cluster->latest()->events[0].as<event::LeadersChanged>(), nullptr);
    EXPECT_EQ(cluster->recordedAt(kStart)->metadata.leaderOf({kFirstUserTopic, 0}), BrokerId{1});
}

TEST_F(MockCluster, IsStaleWhileItIsDown) {
    watch();
    for (const int broker : {1, 2, 3}) {
        rd_kafka_mock_broker_set_down(mock.get(), broker);
    }
    ASSERT_TRUE(comesToPass([&] { return remarks().find("cannot be reached") != std::string::npos; }));
    EXPECT_TRUE(cluster->latest()->isStale());
    EXPECT_TRUE(leader().has_value());
    for (const int broker : {1, 2, 3}) {
        rd_kafka_mock_broker_set_up(mock.get(), broker);
    }
    ASSERT_TRUE(comesToPass([&] { return !cluster->latest()->isStale(); }));
    EXPECT_EQ(cluster->latest()->realCluster->gaps.size(), 1U);
}

TEST_F(MockCluster, IsStaleAndItsClockRunsWhileALookIsOverdue) {
    watch();
    const QSignalSpy delays(cluster.get(), &WatchedCluster::delayed);
    for (const int broker : {1, 2, 3}) {
        rd_kafka_mock_broker_set_rtt(mock.get(), broker, 60'000);
    }
    ASSERT_TRUE(comesToPass([&] { return cluster->latest()->isStale(); }));
    EXPECT_THAT(remarks(), HasSubstr("overdue"));
    EXPECT_FALSE(delays.isEmpty());
    EXPECT_GT(cluster->present(), cluster->latest()->realCluster->at);
}

TEST_F(MockCluster, AMissingRightIsNamed) {
    constexpr std::int16_t kListOffsets = 2;
    const std::vector refusals(100, RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED);
    rd_kafka_mock_push_request_errors_array(mock.get(), kListOffsets, refusals.size(), refusals.data());
    watch();
    EXPECT_THAT(remarks(), HasSubstr("lacks the right (Describe) to see the log of orders-"));
}

/// An observation of group `test` on the one partition of `orders`. Both members have the same client id.
ClusterObservation observationOf(const std::string& state, const std::optional<std::string>& owner) {
    const PartitionName partition{"orders", 0};
    ClusterObservation seen{.liveBrokers = {{5}}, .logStarts = {{partition, 0}}};
    seen.state.partitions[partition] = {10, PastedReplicas{BrokerId{5}, {{5}}, {{5}}}};
    PastedGroup& group = seen.state.groups[kGroup];
    group.state = state;
    group.protocol = "range";
    group.topics = {"orders"};
    group.committed[partition] = 4;
    for (const std::string id : {"a", "b"}) {
        PastedMember& member = group.members.emplace_back(PastedMember{id, "app"});
        if (owner) {
            member.partitions = std::vector(id == owner ? 1 : 0, partition);
        }
    }
    return seen;
}

TEST(WatchHistory, AnOwnerChangesOnlyWhenTheCoordinatorTellsSo) {
    WatchHistory history(std::make_shared<const Scenario>());
    const GroupView first = history.add(kStart, observationOf("Stable", "a"))->groups[0];
    EXPECT_EQ(first.consumerNames(), (std::vector<std::string>{"app", "app#2"}));
    EXPECT_EQ(first.partitions[0].owner, 0U);
    EXPECT_EQ(first.partitions[0].lag, 6);

    const GroupView during = history.add(kStart + 1s, observationOf("PreparingRebalance", {}))->groups[0];
    EXPECT_EQ(during.consumers[0].activity, Activity::Joining);
    EXPECT_EQ(during.partitions[0].owner, 0U);
    EXPECT_EQ(history.add(kStart + 2s, observationOf("Stable", "b"))->groups[0].partitions[0].owner, 1U);
}

TEST(WatchHistory, ALagIsNeverMadeOfFiguresFromTwoLooks) {
    const PartitionName partition{"orders", 0};
    const ClusterObservation last = observationOf("Stable", "a");
    ClusterObservation newCommit = last;
    newCommit.state.groups.at(kGroup).committed[partition] = 12;
    ClusterObservation newLogEnd = last;
    newLogEnd.state.partitions.at(partition).logEnd = 50;
    for (ClusterObservation seen : {newCommit, newLogEnd}) {
        seen.isPartlyStale = true;
        EXPECT_EQ(keepLastLags(seen, last, {partition}), std::vector{partition});
        const SharedSnapshot snapshot = WatchHistory(std::make_shared<const Scenario>()).add(kStart, seen);
        EXPECT_EQ(snapshot->groups[0].partitions[0].lag, 6);
        EXPECT_THAT(WatchNarration::of(*snapshot, snapshot->groups[0]).toStdString(),
                    HasSubstr("older than the rest"));
    }
}

TEST(WatchHistory, OnlyTheLatestDeletedGroupsAreKept) {
    WatchHistory history(std::make_shared<const Scenario>());
    SharedSnapshot latest;
    for (int look = 0; look < 50; ++look) {
        ClusterObservation seen = observationOf("Stable", "a");
        seen.state.groups = {{GroupId{std::to_string(100 + look)}, seen.state.groups.at(kGroup)}};
        latest = history.add(kStart + look * 1s, std::move(seen));
    }
    EXPECT_EQ(latest->groups.size(), 21U);
    EXPECT_EQ(latest->groups.front().id.value, "129");
}

} // namespace
} // namespace lab::test
