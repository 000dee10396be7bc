#pragma once

#include "broker/sim/world/real_member.h"

#include <set>

namespace lab {

class World;

/// A broker's answer to a real client.
struct Reply {
    input::Ticket ticket;
    /// Empty if the broker has closed the connection instead.
    std::optional<ResponseBody> body;
};

/// Connects real clients to the simulated network: it sends their requests to the brokers and collects the
/// answers. Each real group member has a node of its own, from which its requests are sent. All other
/// requests are sent from one shared node, the gateway.
class RealClients {
public:
    // Members and groups are limited because none is ever forgotten: the run's history refers to them.
    static constexpr std::size_t kMaxMembers = 1000;
    static constexpr std::size_t kMaxGroups = 1000;
    static constexpr std::size_t kMaxTransactionalIds = 1000;

    /// Carries out an input from a real client. `environment` must be the environment of `world`.
    void handle(const World& world, Environment& environment, const Input& input);
    void handle(Context& context, Delivery& delivery);

    /// Keeps the brokers' answers for takeReplies() from now on. A replay has no sockets, and drops them.
    void keepReplies() { keepsReplies_ = true; }
    std::vector<Reply> takeReplies() { return std::exchange(replies_, {}); }

    /// The real member on that node. Returns null for any other node, the gateway included.
    const RealMember* find(NodeId node) const;
    /// The groups that real clients have asked to join, or to commit offsets for.
    const std::set<GroupId>& groups() const { return groups_; }

private:
    void send(const World& world, Environment& environment, const input::Requested& requested);
    /// Whether the group or the transactional id that the request may bring into being is within the limits.
    bool admit(const ClientRequest& request);
    RealMember* at(NodeId node);
    RealMember* findMember(const GroupId& group, const MemberId& id);
    RealMember* senderOf(const input::Requested& requested);
    RealMember* fetcherOf(const input::Requested& requested, const FetchRequest& fetch);
    RealMember* findOrAddMember(const World& world, Environment& environment,
                                const input::Requested& requested);
    void disconnect(const World& world, Environment& environment, input::Disconnected closed);
    void noteFetched(Context& context, const FetchRequest& request, const FetchResponse& response);
    void noteAcquired(Context& context, const ShareFetchResponse& response);
    void noteReceived(Context& context, const RecordRun& records);
    void reply(Reply answer);

    template <typename Predicate>
    RealMember* findIf(Predicate matches);

    /// Sorted by node.
    std::vector<RealMember> members_;
    std::set<GroupId> groups_;
    std::set<TransactionalId> transactionalIds_;
    /// The requests that wait for an answer. A Fetch is kept for its offsets; any other request has an empty
    /// placeholder.
    std::map<input::Ticket, FetchRequest> awaited_;
    bool keepsReplies_ = false;
    std::vector<Reply> replies_;
};

} // namespace lab
