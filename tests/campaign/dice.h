#pragma once

#include "broker/core/time.h"
#include "broker/runtime/random.h"

#include <initializer_list>
#include <iterator>
#include <utility>
#include <vector>

namespace lab::test {

/// Makes the random choices of a scenario. A seed gives the same choices on every platform, as long as no
/// expression makes two calls whose order C++ leaves unspecified.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : random_(seed, "dice") {}

    bool percent(std::int32_t chance) { return random_.below(100) < chance; }
    std::int32_t between(std::int32_t least, std::int32_t most) {
        return least + random_.below(most - least + 1);
    }

    Duration upTo(Duration most) { return Duration(between(0, static_cast<std::int32_t>(most.count()))); }

    template <typename Value>
    Value oneOf(std::initializer_list<Value> values) {
        return std::data(values)[indexBelow(values.size())];
    }

    template <typename Value>
    const Value& oneOf(const std::vector<Value>& values) {
        return values[indexBelow(values.size())];
    }

    /// Picks at least one of the values, in a random order.
    template <typename Value>
    std::vector<Value> someOf(const std::vector<Value>& values) {
        std::vector<Value> some = shuffled(values);
        some.resize(1 + indexBelow(values.size()));
        return some;
    }

    template <typename Value>
    std::vector<Value> shuffled(std::vector<Value> values) {
        for (std::size_t index = 0; index < values.size(); ++index) {
            std::swap(values[index], values[index + indexBelow(values.size() - index)]);
        }
        return values;
    }

private:
    std::size_t indexBelow(std::size_t size) { return random_.below(static_cast<std::int32_t>(size)); }

    Random random_;
};

} // namespace lab::test
