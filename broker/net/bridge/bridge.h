#pragma once

#include "broker/net/bridge/host.h"
#include "broker/net/bridge/record_intake.h"
#include "broker/net/wire/cluster.h"

namespace lab::wire {

inline constexpr std::string_view kLoopback = "127.0.0.1";
/// Some tools insist on 16 bytes in base64.
inline constexpr std::string_view kClusterId = "RebalanceLab-Cluster0A";

/// What a KIP-848 member has said of itself. A real one repeats only what changes, and the engine takes all
/// or nothing.
struct MemberProfile {
    Duration rebalanceTimeout{};
    std::vector<TopicId> namedTopics;
    std::string topicRegex;
    std::string serverAssignor;
    /// Those named and those that matched, as the engine last heard them.
    std::vector<TopicId> topics;

    bool operator==(const MemberProfile&) const = default;
};

/// What all connections share on the way from the wire to the engine.
class Bridge {
public:
    Bridge(Host& host, std::uint16_t firstPort)
        : host_(host),
          firstPort_(firstPort),
          intake_(host.world().cluster().unixTimeAtStart),
          scenarioTopics_(host.world().names().topics.size()) {}

    Host& host() { return host_; }
    RecordIntake& intake() { return intake_; }
    Endpoint endpointOf(BrokerId broker) const {
        return {broker, std::string(kLoopback), firstPort_ + broker.value};
    }

    /// Gives it an id if it has none. Empty if no topic can have that name, or if there are too many names.
    std::optional<TopicId> nameTopic(const std::string& name);

    /// Null for a member that has not joined through this bridge.
    const MemberProfile* profileOf(const GroupId& group, const MemberId& member) const;
    void remember(const GroupId& group, const MemberId& member, MemberProfile profile);

    /// Roughly the memory that the requests so far would take if all were kept, their records aside.
    std::int64_t requestBytes() const { return requestBytes_; }
    void countRequestBytes(std::int64_t bytes) { requestBytes_ += bytes; }

private:
    Host& host_;
    std::uint16_t firstPort_;
    RecordIntake intake_;
    std::size_t scenarioTopics_;
    std::map<std::pair<GroupId, MemberId>, MemberProfile> profiles_;
    std::int64_t requestBytes_ = 0;
};

} // namespace lab::wire
