#pragma once

#include "broker/net/bridge/host.h"
#include "broker/net/bridge/record_intake.h"
#include "broker/net/wire/cluster.h"

namespace lab::wire {

inline constexpr std::string_view kLoopback = "127.0.0.1";
/// Some tools insist that a cluster id is 16 bytes in base64.
inline constexpr std::string_view kClusterId = "RebalanceLab-Cluster0A";

/// What a real KIP-848 member has said about itself in its heartbeats. A real member sends only the fields
/// that have changed, but the simulated coordinator takes all fields or none, so they are remembered here.
struct MemberProfile {
    Duration rebalanceTimeout{};
    std::vector<TopicId> namedTopics;
    std::string topicRegex;
    std::string serverAssignor;
    /// The named topics and those that match `topicRegex`, as they were last sent to the coordinator.
    std::vector<TopicId> topics;

    bool operator==(const MemberProfile&) const = default;
};

/// The state that all real clients' connections share in translating Kafka's wire protocol into requests to
/// the simulated brokers.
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

    /// Returns the TopicId for the name, and allocates one if the name is new. Returns nothing if the name is
    /// not a valid topic name, or if there are too many names.
    std::optional<TopicId> nameTopic(const std::string& name);

    /// Null for a member that has not joined through this bridge.
    const MemberProfile* profileOf(const GroupId& group, const MemberId& member) const;
    void remember(const GroupId& group, const MemberId& member, MemberProfile profile);

    /// Roughly the memory that all requests so far would take if they were kept, not counting their records.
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
