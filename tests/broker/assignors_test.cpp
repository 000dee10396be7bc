#include "broker/core/contains.h"
#include "broker/kafka/assignors/assignor.h"
#include "broker/runtime/random.h"
#include "models/assign/assign_jsonl.h"
#include "tests/support/fixtures.h"

#include <QStringList>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

namespace lab::test {
namespace {

constexpr int kRounds = 400;
constexpr TopicId kFirst{0};

TEST(Assignors, GiveTheAnswersMeasuredFromKafka) {
    const QStringList lines =
        readFile(sourcePath("tests/data/assignments.jsonl")).split('\n', Qt::SkipEmptyParts);
    ASSERT_EQ(lines.size(), 575);
    for (const QString& line : lines) {
        const auto row = nlohmann::json::parse(line.toStdString());
        const auto answer = nlohmann::json::parse(answerAssignLine(row["request"].dump()))["assignment"];
        EXPECT_THAT(row["accept"], testing::Contains(answer)) << row["name"];
    }
}

/// The figures of an answer that Kafka's random member and topic ids may leave alone.
nlohmann::json figuresOf(const nlohmann::json& request, const nlohmann::json& answer) {
    nlohmann::json figures{{"assignment", answer}};
    std::multiset<std::vector<std::string>> shares;
    std::multiset<std::size_t> loads;
    std::multiset<std::size_t> distinctTopics;
    std::map<std::string, std::multiset<std::size_t>> spread;
    std::size_t moved = 0;
    for (const auto& member : request["members"]) {
        const std::string id = member["id"];
        const std::vector<std::string> share = answer[id];
        std::multiset<std::string> topics;
        for (const std::string& partition : share) {
            topics.insert(partition.substr(0, partition.rfind('-')));
        }
        for (const auto& topic : request["topics"].items()) {
            spread[topic.key()].insert(topics.count(topic.key()));
        }
        for (const std::string& owned : member.value("owned", std::vector<std::string>())) {
            moved += contains(share, owned) ? 0 : 1;
        }
        shares.insert(share);
        loads.insert(share.size());
        distinctTopics.insert(std::set(topics.begin(), topics.end()).size());
        figures["load_of"][id] = share.size();
    }
    figures.update({{"shares", shares},
                    {"loads", loads},
                    {"moved", moved},
                    {"distinct_topics", distinctTopics},
                    {"spread", spread}});
    return figures;
}

TEST(Assignors, TheBrokersAssignorsAgreeWithKafkaInAllThatItsRandomIdsLeaveAlone) {
    const QStringList lines =
        readFile(sourcePath("tests/data/server-assignments.jsonl")).split('\n', Qt::SkipEmptyParts);
    ASSERT_EQ(lines.size(), 200);
    for (const QString& line : lines) {
        const auto row = nlohmann::json::parse(line.toStdString());
        const auto answer = nlohmann::json::parse(answerAssignLine(row["request"].dump()))["assignment"];
        const nlohmann::json figures = figuresOf(row["request"], answer);
        for (const auto& held : row["holds"].items()) {
            EXPECT_EQ(figures[held.key()], held.value()) << row["name"] << ": " << held.key();
        }
    }
}

TEST(Assignors, StickyEndsWhereUndoingAMoveWouldGainNothing) {
    const auto answer = nlohmann::json::parse(answerAssignLine(R"({
        "strategy": "sticky", "topics": {"t0": 13, "t1": 6, "t2": 11}, "members": [
        {"id": "C0", "topics": ["t0", "t2"],
         "owned": ["t0-1", "t0-2", "t0-5", "t0-9", "t2-2", "t2-4", "t2-5", "t2-7", "t2-8", "t2-9"]},
        {"id": "C1", "topics": ["t0"], "owned": ["t0-0"]},
        {"id": "C2", "topics": ["t0"], "owned": ["t0-3", "t0-4", "t0-6", "t0-10"]},
        {"id": "C3", "topics": ["t0", "t2"],
         "owned": ["t0-7", "t0-8", "t0-12", "t2-0", "t2-1", "t2-3", "t2-6", "t2-10"]},
        {"id": "C4", "topics": ["t0", "t1", "t2"]},
        {"id": "C5", "topics": ["t0"]}]})"));
    std::vector<std::size_t> loads;
    for (const auto& share : answer["assignment"]) {
        loads.push_back(share.size());
    }
    EXPECT_THAT(loads, testing::UnorderedElementsAre(4, 4, 5, 5, 6, 6));
}

/// Makes random topics and members. Most members own their share of an earlier assignment, and one member has
/// left since.
AssignorInput randomGroup(Random& random, bool equalSubscriptions) {
    AssignorInput input;
    for (int topic = 1 + random.below(4); topic > 0; --topic) {
        input.topics.push_back({"t" + std::to_string(topic), random.below(12)});
    }
    for (int number = 2 + random.below(7); number > 0; --number) {
        AssignorMember& member = input.members.emplace_back(AssignorMember{.id = {random.uuid()}});
        for (std::size_t topic = 0; topic < input.topics.size(); ++topic) {
            if (equalSubscriptions || random.below(3) > 0) {
                member.topics.push_back(idAt<TopicId>(topic));
            }
        }
    }
    const Assignment earlier = assignors()[random.below(3)].assign(input);
    for (std::size_t index = 0; index < earlier.size(); ++index) {
        input.members[index].owned = random.below(4) > 0 ? earlier[index] : Partitions();
    }
    input.members.pop_back();
    return input;
}

std::map<TopicPartition, std::size_t> ownersOf(const Assignment& assignment) {
    std::map<TopicPartition, std::size_t> owners;
    for (std::size_t member = 0; member < assignment.size(); ++member) {
        for (const TopicPartition partition : assignment[member]) {
            EXPECT_TRUE(owners.emplace(partition, member).second) << "two owners";
        }
    }
    return owners;
}

std::size_t subscribedPartitions(const AssignorInput& input) {
    std::size_t count = 0;
    for (std::size_t topic = 0; topic < input.topics.size(); ++topic) {
        const auto subscribes = [&](const AssignorMember& member) {
            return contains(member.topics, idAt<TopicId>(topic));
        };
        count += std::ranges::any_of(input.members, subscribes) ? input.topics[topic].partitions : 0;
    }
    return count;
}

TEST(Assignors, AllButTheCooperativeOneGiveEachPartitionToOneSubscriber) {
    Random random(1, "coverage");
    for (int round = 0; round < kRounds; ++round) {
        const AssignorInput input = randomGroup(random, round % 2 == 0);
        for (const char* name :
             {"range", "roundrobin", "sticky", "uniform", "server-range", "manual", "active-standby"}) {
            const auto owners = ownersOf(findAssignor(name)->assign(input));
            ASSERT_EQ(owners.size(), subscribedPartitions(input)) << name << " in round " << round;
            for (const auto& [partition, member] : owners) {
                ASSERT_TRUE(contains(input.members[member].topics, partition.topic))
                    << name << " in round " << round;
            }
        }
    }
}

TEST(Assignors, RoundRobinStickyAndUniformAreEvenWithEqualSubscriptions) {
    Random random(2, "balance");
    for (int round = 0; round < kRounds; ++round) {
        const AssignorInput input = randomGroup(random, true);
        for (const char* name : {"roundrobin", "sticky", "uniform"}) {
            const auto [least, most] =
                std::ranges::minmax(findAssignor(name)->assign(input), {}, &Partitions::size);
            ASSERT_LE(most.size() - least.size(), 1U) << name << " in round " << round;
        }
    }
}

TEST(Assignors, StickyLeavesItsOwnPlanAlone) {
    Random random(3, "stickiness");
    for (int round = 0; round < kRounds; ++round) {
        AssignorInput input = randomGroup(random, round % 2 == 0);
        const Assignment plan = findAssignor("sticky")->assign(input);
        for (std::size_t index = 0; index < plan.size(); ++index) {
            input.members[index].owned = plan[index];
        }
        ASSERT_EQ(ownersOf(findAssignor("sticky")->assign(input)), ownersOf(plan)) << "round " << round;
    }
}

TEST(Assignors, CooperativeStickyNeverHandsOverWhatIsStillOwned) {
    Random random(4, "cooperation");
    for (int round = 0; round < kRounds; ++round) {
        const AssignorInput input = randomGroup(random, round % 2 == 0);
        const auto owners = ownersOf(findAssignor("cooperative-sticky")->assign(input));
        for (std::size_t member = 0; member < input.members.size(); ++member) {
            for (const TopicPartition partition : input.members[member].owned) {
                ASSERT_TRUE(!owners.contains(partition) || owners.at(partition) == member)
                    << "round " << round;
            }
        }
    }
}

/// The most partitions that can stay with their owners if the members' loads are to differ by at most one.
std::size_t mostThatCanStay(const AssignorInput& input) {
    const std::size_t low = subscribedPartitions(input) / input.members.size();
    std::size_t kept = 0;
    std::size_t withMore = 0;
    for (const AssignorMember& member : input.members) {
        kept += std::min(member.owned.size(), low);
        withMore += member.owned.size() > low ? 1 : 0;
    }
    return kept + std::min(withMore, subscribedPartitions(input) % input.members.size());
}

TEST(Assignors, UniformMovesAsFewAsEvenLoadsAllow) {
    Random random(5, "moves");
    for (int round = 0; round < kRounds; ++round) {
        const AssignorInput input = randomGroup(random, true);
        std::size_t kept = 0;
        for (const auto& [partition, member] : ownersOf(findAssignor("uniform")->assign(input))) {
            kept += contains(input.members[member].owned, partition) ? 1 : 0;
        }
        ASSERT_EQ(kept, mostThatCanStay(input)) << "round " << round;
    }
}

TEST(Assignors, UniformLeavesNoPartitionThatCouldGoToAMuchLighterSubscriber) {
    Random random(6, "lighter");
    for (int round = 0; round < 10 * kRounds; ++round) {
        const AssignorInput input = randomGroup(random, false);
        const Assignment plan = findAssignor("uniform")->assign(input);
        for (const auto& [partition, owner] : ownersOf(plan)) {
            for (std::size_t other = 0; other < plan.size(); ++other) {
                ASSERT_FALSE(contains(input.members[other].topics, partition.topic) &&
                             plan[other].size() + 2 <= plan[owner].size())
                    << "round " << round;
            }
        }
    }
}

TEST(Assignors, ServerRangeGivesRunsInTheOrderOfInstanceAndMemberIds) {
    Random random(7, "runs");
    for (int round = 0; round < kRounds; ++round) {
        AssignorInput input = randomGroup(random, round % 2 == 0);
        for (AssignorMember& member : input.members) {
            member.instanceId = random.below(2) == 0 ? std::optional(random.uuid()) : std::nullopt;
        }
        const auto rankOf = [&](std::size_t index) {
            const AssignorMember& member = input.members[index];
            return std::pair(!member.instanceId, member.instanceId.value_or(member.id.value));
        };
        const auto owners = ownersOf(findAssignor("server-range")->assign(input));
        for (const auto& [partition, owner] : owners) {
            if (partition.partition > 0) {
                ASSERT_LE(rankOf(owners.at({partition.topic, partition.partition - 1})), rankOf(owner))
                    << "round " << round;
            }
        }
    }
}

TEST(Assignors, ServerRangeKeepsTopicsOfOneSizeTogether) {
    Random random(8, "together");
    for (int round = 0; round < kRounds; ++round) {
        AssignorInput input = randomGroup(random, true);
        for (AssignorTopic& topic : input.topics) {
            topic.partitions = input.topics.front().partitions;
        }
        const auto owners = ownersOf(findAssignor("server-range")->assign(input));
        for (const auto& [partition, owner] : owners) {
            ASSERT_EQ(owner, owners.at({kFirst, partition.partition})) << "round " << round;
        }
    }
}

TEST(Assignors, TheGuidesExampleFailsOverInAWholeRun) {
    const Classroom room{.config = "partition.assignment.strategy: active-standby",
                         .actions = "{at: 20s, do: stop, target: C0}"};
    EXPECT_EQ(room.snapshotAt(15s)->groups[0].consumers[0].partitionsOwned, 7U);
    EXPECT_EQ(room.snapshotAt(30s)->groups[0].consumers[1].partitionsOwned, 7U);
}

TEST(Assignors, TheGuideShowsItsExampleAsItIsCompiled) {
    EXPECT_THAT(
        readFile(sourcePath("docs/assignors.md")).toStdString(),
        testing::HasSubstr(readFile(sourcePath("broker/kafka/assignors/active_standby.cpp")).toStdString()));
}

AssignorInput rivalClaims(Generation first, Generation second) {
    return {{{"first", 2}},
            {{.id = {"A"}, .topics = {kFirst}, .owned = {{kFirst, 0}}, .generation = first},
             {.id = {"B"}, .topics = {kFirst}, .owned = {{kFirst, 0}}, .generation = second}}};
}

TEST(Assignors, TheClaimOfTheNewerGenerationWins) {
    EXPECT_EQ(findAssignor("cooperative-sticky")->assign(rivalClaims({1}, {2})),
              (Assignment{{{kFirst, 1}}, {{kFirst, 0}}}));
}

TEST(Assignors, ClaimsOfOneGenerationCancelAndThePartitionIsWithheld) {
    EXPECT_EQ(findAssignor("cooperative-sticky")->assign(rivalClaims({2}, {2})),
              (Assignment{{}, {{kFirst, 1}}}));
}

} // namespace
} // namespace lab::test
