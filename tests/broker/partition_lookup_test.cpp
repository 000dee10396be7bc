#include "broker/core/partition_lookup.h"
#include "broker/runtime/random.h"

#include <gtest/gtest.h>

#include <map>
#include <ranges>

namespace lab::test {
namespace {

TEST(PartitionLookup, AgreesWithAMapThroughRandomChanges) {
    Random random(1, "lookup");
    PartitionLookup<int> table;
    std::map<TopicPartition, int> map;
    for (int change = 0; change < 20'000; ++change) {
        const TopicPartition partition{{random.below(3)}, random.below(1 + (change / 500))};
        if (random.below(3) == 0) {
            ASSERT_EQ(table.erase(partition), map.erase(partition) > 0) << change;
        } else {
            ASSERT_EQ(table[partition] += change, map[partition] += change) << change;
        }
        ASSERT_TRUE(std::ranges::equal(table.partitions(), std::views::keys(map))) << change;
        ASSERT_EQ(table.empty(), map.empty()) << change;
    }
}

} // namespace
} // namespace lab::test
