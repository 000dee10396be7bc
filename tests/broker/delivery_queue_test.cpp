#include "broker/runtime/delivery_queue.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

#include <map>

namespace lab::test {
namespace {

TEST(DeliveryQueue, KeepsTheOrderOfTimeAndThenOfArrival) {
    Random random(1, "queue");
    DeliveryQueue<NodeId> queue;
    std::multimap<Instant, NodeId> expected;
    Instant now = kStart;
    for (std::size_t step = 0; step < 20'000; ++step) {
        if (expected.empty() || random.below(2) == 0) {
            // Moments that are a multiple of 1024 ms apart share a slot in the queue's table, so these times
            // collide.
            const Instant at = now + Duration(random.below(3) + (1024 * random.below(3)));
            const NodeId node = idAt<NodeId>(step);
            queue.push(at, NodeId(node));
            expected.emplace(at, node);
        } else {
            now = queue.nextTime();
            ASSERT_EQ(now, expected.begin()->first);
            ASSERT_EQ(queue.pop(), expected.begin()->second);
            expected.erase(expected.begin());
        }
    }
}

TEST(DeliveryQueue, WhatWasTakenOutlastsPushesAndACopyGoesOnFromIt) {
    DeliveryQueue<NodeId> queue;
    const auto push = [&queue](std::size_t number) {
        queue.push(kStart, idAt<NodeId>(number));
    };
    push(1);
    push(2);
    const NodeId& first = queue.pop();
    for (std::size_t number = 3; number < 1000; ++number) {
        push(number);
    }
    DeliveryQueue copy = queue;

    EXPECT_EQ(indexOf(first), 1);
    EXPECT_EQ(indexOf(copy.pop()), 2);
    EXPECT_EQ(indexOf(copy.pop()), 3);
    EXPECT_EQ(indexOf(queue.pop()), 2);
}

} // namespace
} // namespace lab::test
