#include "models/assign/quick_chart.h"
#include "models/compare/verdict.h"
#include "models/text/words.h"
#include "tests/models/verdict_audit.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

#include <random>

namespace lab::test {

namespace {

/// Like filled(), but the values of a list are worked out from left to right under every compiler.
QString drawn(QString pattern, const QStringList& values) {
    for (const QString& value : values) {
        pattern = pattern.arg(value);
    }
    return pattern;
}

/// Makes small groups in which something may happen, and looks at them at any moment.
class RandomComparisons {
public:
    explicit RandomComparisons(unsigned seed) : random_(seed) {}

    Comparison simulated() {
        const int members = between(1, 4);
        partitionsOfA_ = between(4, 8);
        partitionsOfB_ = between(1, 5);
        const QString yaml =
            drawn("version: 1\nseed: %1\n"
                  "cluster: {brokers: 1, config: {offsets.topic.num.partitions: 1, "
                  "group.consumer.heartbeat.interval.ms: %2}}\n"
                  "topics: [{name: a, partitions: %3}, {name: b, partitions: %4}]\n"
                  "producers: [{name: P0, topic: a, rate: %5}]\n"
                  "groups: [{id: g, topics: [a, b], config: {%6}, consumers: [%7]}]\nactions: [%8]\n",
                  {number(1, 99), oneOf({"5000", "400"}), toText(partitionsOfA_), toText(partitionsOfB_),
                   oneOf({"0", "4"}), settings(), consumers(members), actions(members)});
        const VariantSet variantSet(parse(yaml), variation(), 0);
        const Duration time = std::chrono::seconds(between(10, 50));
        std::vector<SharedSnapshot> snapshots;
        snapshots.reserve(variantSet.variants.size());
        for (const Variant& variant : variantSet.variants) {
            snapshots.push_back(snapshotOf(variant.scenario, time));
        }
        return compare(variantSet, snapshots);
    }

    Comparison quickChart() {
        const QString topics = drawn("a:%1,b:%2,c:%3", {number(1, 8), number(1, 8), number(1, 8)});
        QuickChart chart(AssignRequest::fromOptions(topics, toText(between(2, 5))));
        if (between(0, 2) == 0) {
            chart.subscribe("C1", oneOf({"a", "a b", "b c"}).split(' '));
        }
        if (between(0, 1) == 0) {
            chart.setFate("C0", QuickChart::Fate::Leaves);
        }
        if (between(0, 1) == 0) {
            chart.setFate(oneOf({"A", "Z"}), QuickChart::Fate::Joins);
        }
        return chart.compare(kafkaAssignors());
    }

private:
    /// It avoids the standard distributions, whose results differ between standard libraries.
    int between(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1)); }
    QString number(int least, int most) { return toText(between(least, most)); }
    QString oneOf(const QStringList& choices) {
        return choices[between(0, static_cast<int>(choices.size()) - 1)];
    }

    QString settings() {
        return drawn("session.timeout.ms: 10000, max.poll.interval.ms: 15000, metadata.max.age.ms: 5000, "
                     "auto.offset.reset: %1, partition.assignment.strategy: %2",
                     {oneOf({"earliest", "earliest", "earliest", "latest", "latest", "none"}),
                      oneOf({"range", "roundrobin", "sticky", "cooperative-sticky"})});
    }

    QString consumers(int members) {
        const bool startAsMembers = between(0, 4) == 0;
        QStringList list;
        for (int member = 0; member < members; ++member) {
            const QString trait =
                startAsMembers ? filled("owns: [%1]", firstShareOf(member, members))
                               : oneOf({"start: 0s", "start: 0s", "start: 0s", "start: 0s", "start: 14s",
                                        "start: 14s", "topics: [a]", "processing-time: 900ms"});
            list << filled("{name: C%1, %2}", member, trait);
        }
        return list.join(", ");
    }

    /// The partitions that a member owns at time 0. The last member mostly takes all the rest, as a KIP-848
    /// group leaves none unowned.
    QString firstShareOf(int member, int members) {
        QStringList share{filled("a-%1", member)};
        if (member == members - 1 && between(0, 3) > 0) {
            for (int number = members; number < partitionsOfA_; ++number) {
                share << filled("a-%1", number);
            }
            for (int number = 0; number < partitionsOfB_; ++number) {
                share << filled("b-%1", number);
            }
        }
        return share.join(", ");
    }

    QString actions(int members) {
        QStringList list;
        for (int left = between(0, 3); left > 0; --left) {
            const QString action =
                between(0, 5) == 0
                    ? oneOf({"add-partitions, topic: b, partitions: 7",
                             "reset-offsets, group: g, to: earliest"})
                    : drawn("%1, target: C%2", {oneOf({"kill", "stop", "stop", "start", "freeze", "cut"}),
                                                number(0, members - 1)});
            list << filled("{at: %1s, do: %2}", between(8, 25), action);
        }
        return list.join(", ");
    }

    Variation variation() {
        const QString choice =
            oneOf({"", "", "", "", "", "", "static-membership=", "session.timeout.ms=5s,8s,30s",
                   "session.timeout.ms=8s,12s,30s", "auto.commit.interval.ms=1s,10s",
                   "partition.assignment.strategy=range,roundrobin,sticky"});
        return choice.isEmpty() ? Variation()
                                : VariationReader::parse(choice.section('=', 0, 0), choice.section('=', 1));
    }

    std::mt19937 random_;
    int partitionsOfA_ = 0;
    int partitionsOfB_ = 0;
};

/// A comparison in which records are lost. The random scenarios have one broker, so they never lose any.
Comparison acksWhenALeaderIsDeposed() {
    const Classroom room{.partitions = 1,
                         .producer = "rate: 5",
                         .actions = "{at: 10s, do: cut, target: broker-0, from: controller}"};
    return compare(VariantSet(room.scenario(), VariationReader::parse("acks", "1,all"), 0), kStart + 40s,
                   [](double) {});
}

/// Which two members are idle depends on the strategy. The random scenarios have partitions for all.
Comparison killAmongIdleMembers() {
    const Classroom room{
        .partitions = 3, .consumers = "C0, C1, C2, C3, C4", .actions = "{at: 30s, do: kill, target: C4}"};
    return compare(VariantSet(room.scenario(), {}, 0), kStart + 100s, [](double) {});
}

TEST(Verdict, EverySentenceIsTrueOfItsFiguresOnRandomScenarios) {
    std::set<QString> met;
    for (const Comparison& staged : {acksWhenALeaderIsDeposed(), killAmongIdleMembers()}) {
        const GroupComparison& group = staged.groups.front();
        EXPECT_EQ(VerdictAudit(staged, group).firstFalseSentence(Verdict::of(staged, group), met), "");
    }
    for (unsigned seed = 1; seed <= 400; ++seed) {
        RandomComparisons random(seed);
        for (const Comparison& comparison : {random.simulated(), random.quickChart()}) {
            const GroupComparison& group = comparison.groups.front();
            const QString verdict = Verdict::of(comparison, group);
            EXPECT_FALSE(verdict.isEmpty());
            EXPECT_EQ(VerdictAudit(comparison, group).firstFalseSentence(verdict, met), "")
                << "seed " << seed << ": " << verdict.toStdString();
        }
    }
    for (const QString& pattern : VerdictAudit::patterns()) {
        EXPECT_TRUE(met.contains(pattern)) << "no scenario gave " << pattern.toStdString();
    }
}

TEST(Verdict, OfTheWholeRunAlsoSaysThatTheRowsLostDifferentMembers) {
    const Comparison comparison = killAmongIdleMembers();
    EXPECT_THAT(Verdict::ofWholeRun(comparison, comparison.groups[0]).toStdString(),
                testing::HasSubstr("uniform, the member that went had no partition"));
}

TEST(Verdict, TheAuditCatchesAReasonThatIsGivenForTheWrongRows) {
    QuickChart chart(AssignRequest::fromOptions("first:7", "3"));
    chart.setFate("C0", QuickChart::Fate::Leaves);
    const Comparison comparison = chart.compare(kafkaAssignors());
    QString verdict = Verdict::of(comparison, comparison.groups[0]);
    verdict.replace("With roundrobin, every plan", "With roundrobin and sticky, every plan");
    std::set<QString> met;
    EXPECT_EQ(VerdictAudit(comparison, comparison.groups[0]).firstFalseSentence(verdict, met),
              "With roundrobin and sticky, every plan starts from nothing.");
}

} // namespace

} // namespace lab::test
