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

/// The real clients' end of the simulated network. It sends each request from the node of the member that it
/// belongs to, or else from the gateway, and takes the answers in.
class RealClients {
public:
    // Neither a name nor a group is ever forgotten, as the run's history refers to them.
    static constexpr std::size_t kMaxMembers = 1000;
    static constexpr std::size_t kMaxGroups = 1000;

    /// `environment` is that of `world`.
    void handle(const World& world, Environment& environment, const Input& input);
    void handle(Context& context, Delivery& delivery);

    /// From now on there is somebody to take the replies.
    void keepReplies() { keepsReplies_ = true; }
    std::vector<Reply> takeReplies() { return std::exchange(replies_, {}); }

    /// Null for any other node, the gateway included.
    const RealMember* find(NodeId node) const;
    /// Those that real clients have asked to join or commit for.
    const std::set<GroupId>& groups() const { return groups_; }

private:
    void send(const World& world, Environment& environment, const input::Requested& requested);
    bool admit(const GroupId& group);
    RealMember* at(NodeId node);
    RealMember* senderOf(const input::Requested& requested);
    RealMember* fetcherOf(const input::Requested& requested, const FetchRequest& fetch);
    RealMember* seat(const World& world, Environment& environment, const input::Requested& requested);
    void disconnect(const World& world, Environment& environment, input::Disconnected closed);
    void noteFetched(Context& context, const FetchRequest& request, const FetchResponse& response);
    void reply(Reply answer);

    template <typename Predicate>
    RealMember* findIf(Predicate matches);

    /// In the order of their nodes.
    std::vector<RealMember> members_;
    std::set<GroupId> groups_;
    /// The requests that wait for an answer. Of all but a fetch, only the ticket matters.
    std::map<input::Ticket, FetchRequest> awaited_;
    bool keepsReplies_ = false;
    std::vector<Reply> replies_;
};

} // namespace lab
