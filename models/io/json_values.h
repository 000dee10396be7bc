#pragma once

#include "broker/core/names.h"

#include <nlohmann/json.hpp>

#include <optional>
#include <string>

namespace lab {

// How the report spells the engine's values.

using ReportJson = nlohmann::ordered_json;

/// Appends a key that the object does not have yet. The library's own insertion searches the object first,
/// which is too slow for 100,000 partitions.
inline void addNew(ReportJson& object, std::string key, ReportJson value) {
    object.get_ref<ReportJson::object_t&>().emplace_back(std::move(key), std::move(value));
}

inline ReportJson toJson(std::optional<BrokerId> broker) {
    return broker ? ReportJson(broker->value) : ReportJson();
}

inline ReportJson toJson(const Brokers& brokers) {
    ReportJson list = ReportJson::array();
    for (const BrokerId broker : brokers) {
        list.push_back(broker.value);
    }
    return list;
}

inline ReportJson toJson(Partitions partitions, const Names& names) {
    names.sort(partitions);
    ReportJson list = ReportJson::array();
    for (const TopicPartition partition : partitions) {
        list.push_back(names.partition(partition));
    }
    return list;
}

} // namespace lab
