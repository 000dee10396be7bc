#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

namespace lab {

/// Keeps large, short-lived items in places that do not move. The place that was freed last is used first,
/// as it is still in the CPU's cache.
template <typename Item>
class Pool {
public:
    enum class Place : std::uint32_t {
    };

    Place add(Item&& item) {
        if (free_.empty()) {
            items_.emplace_back(std::move(item));
            return static_cast<Place>(items_.size() - 1);
        }
        const Place place = free_.back();
        free_.pop_back();
        items_[static_cast<std::size_t>(place)].emplace(std::move(item));
        return place;
    }

    void erase(Place place) {
        items_[static_cast<std::size_t>(place)].reset();
        free_.push_back(place);
    }

    Item& operator[](Place place) { return *items_[static_cast<std::size_t>(place)]; }

private:
    std::deque<std::optional<Item>> items_;
    std::vector<Place> free_;
};

} // namespace lab
