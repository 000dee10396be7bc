#pragma once

#include "broker/core/names.h"
#include "broker/kafka/assignors/assignor.h"

#include <QCoreApplication>

#include <string>
#include <vector>

namespace lab {

/// The input for running an assignor on its own, with no simulation. Invalid input throws InputError.
class AssignRequest {
    Q_DECLARE_TR_FUNCTIONS(AssignRequest)

public:
    struct Member {
        std::string id;
        std::optional<std::string> instanceId;
        std::vector<std::string> topics;
        std::vector<std::string> owned;
    };

    /// Reads topics such as "first:7,second:3", and a number of consumers or their names. Every consumer
    /// subscribes to every topic.
    static AssignRequest fromOptions(const QString& topics, const QString& consumers);

    /// Add all topics before the first member.
    void addTopic(const std::string& name, std::int64_t partitions);
    void addMember(const Member& member);
    void subscribe(std::size_t member, std::vector<TopicId> topics) {
        input_.members[member].topics = std::move(topics);
    }

    /// Runs the assignor. Each member's partitions are sorted by topic, then by number.
    Assignment answer(const Assignor& strategy) const;

    const std::vector<AssignorMember>& members() const { return input_.members; }
    const Names& names() const { return names_; }
    const AssignorInput& input() const { return input_; }

private:
    TopicId intern(const std::string& topic);

    Names names_;
    AssignorInput input_;
    NameTable<NodeId> memberIds_;
    std::int64_t partitions_ = 0;
    std::int64_t subscriptions_ = 0;
};

} // namespace lab
