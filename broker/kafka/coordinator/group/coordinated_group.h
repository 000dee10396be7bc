#pragma once

#include "broker/kafka/coordinator/group/classic/classic_group.h"
#include "broker/kafka/coordinator/group/common/group_offsets.h"
#include "broker/kafka/coordinator/group/consumer/consumer_group.h"

#include <variant>

namespace lab {

/// A group as its coordinator has it: its members, under one of the two rebalance protocols, and its commits.
struct CoordinatedGroup {
    GroupId id;
    /// Its partition of __consumer_offsets.
    TopicPartition offsetsPartition;
    std::variant<ClassicGroup, ConsumerGroup> protocol{ClassicGroup(id)};
    GroupOffsets offsets{id, {}};

    const Group& membership() const {
        return *std::visit([](const Group& group) { return &group; }, protocol);
    }

    /// Null under KIP-848.
    const ClassicGroup* classic() const { return std::get_if<ClassicGroup>(&protocol); }

    /// Null without members.
    const Assignor* strategy() const {
        const std::string& name = membership().protocol();
        return classic() != nullptr || name.empty() ? findAssignor(name) : findRemoteAssignor(name);
    }

    /// The group under that protocol, to which one without members changes. Null if its members use the
    /// other.
    template <typename Protocol>
    Protocol* openAs(GroupContext& context) {
        if (!std::holds_alternative<Protocol>(protocol) && membership().members().empty()) {
            std::visit([&](auto& former) { former.eraseRecords(context); }, protocol);
            protocol.emplace<Protocol>(id);
        }
        return std::get_if<Protocol>(&protocol);
    }
};

} // namespace lab
