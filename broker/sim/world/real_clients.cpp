#include "broker/sim/world/real_clients.h"

#include "broker/core/overloaded.h"
#include "broker/kafka/clients/share/share_fetcher.h"
#include "broker/sim/world/world.h"

#include <limits>

namespace lab {

namespace {

/// Null for a request that is not a member's.
const MemberIdentity* identityIn(const ClientRequest& request) {
    const auto find = [](const auto& body) -> const MemberIdentity* {
        if constexpr (requires { body.identity; }) {
            return &body.identity;
        }
        return nullptr;
    };
    return std::visit(find, request);
}

/// Null for a request that is not part of a share session.
const ShareSessionId* shareSessionIn(const ClientRequest& request) {
    const Overloaded find{
        [](const AlternativeOf<SharePartitionRequest> auto& body) { return &body.session.id; },
        [](const auto&) -> const ShareSessionId* { return nullptr; },
    };
    return std::visit(find, request);
}

bool isJoin(const ClientRequest& request) {
    const Overloaded judge{
        [](const OneOf<ConsumerGroupHeartbeatRequest, ShareGroupHeartbeatRequest> auto& heartbeat) {
            return heartbeat.identity.generation == kJoinEpoch;
        },
        [](const JoinGroupRequest&) { return true; },
        [](const auto&) { return false; },
    };
    return std::visit(judge, request);
}

/// Adds the id unless the set is full. Returns whether the set has it.
template <typename AnyId>
bool insertWithin(std::set<AnyId>& ids, const AnyId& id, std::size_t limit) {
    if (ids.size() < limit) {
        ids.insert(id);
    }
    return ids.contains(id);
}

ResponseBody refusalOf(const ClientRequest& request) {
    return std::visit(
        []<typename Body>(const Body&) -> ResponseBody {
            return typename Body::Response{ErrorCode::PolicyViolation};
        },
        request);
}

/// Whether the consumer is a member of its group, or about to become one. If so, nobody else may take its
/// name.
bool isCurrent(const World& world, const RealMember& member) {
    const CoordinatedGroup* group = world.group(member.identity().group);
    if (member.isExpected(world.now()) || group == nullptr) {
        return member.isExpected(world.now());
    }
    if (!member.identity().member.value.empty()) {
        return group->membership().findMember(member.identity().member) != nullptr;
    }
    return std::ranges::count(group->membership().members(), member.node(), &GroupMember::node) > 0;
}

/// Whether the member's coordinator is serving and reachable. If it is not, a closed connection does not show
/// that the consumer has died: a client also disconnects from a coordinator that does not answer.
bool reachesCoordinator(const World& world, const RealMember& member) {
    const std::optional<BrokerId> coordinator = world.coordinatorOf(member.identity().group);
    return coordinator && world.broker(*coordinator).isServing() &&
           !world.network().isCut(member.node(), nodeOf(*coordinator));
}

} // namespace

template <typename Predicate>
RealMember* RealClients::findIf(Predicate matches) {
    const auto found = std::ranges::find_if(members_, matches);
    return found != members_.end() ? &*found : nullptr;
}

void RealClients::handle(const World& world, Environment& environment, const Input& input) {
    const Overloaded take{
        [&](const input::TopicNamed& topic) { environment.addTopic(topic.name); },
        [&](const input::Requested& requested) { send(world, environment, requested); },
        [&](const input::Disconnected& closed) { disconnect(world, environment, closed); },
        [&](const input::Ended&) {
            awaited_.clear();
            for (RealMember& member : members_) {
                Context context(environment, member.node());
                member.onEnded(context);
            }
        },
    };
    std::visit(take, input);
}

void RealClients::handle(Context& context, Delivery& delivery) {
    if (const auto* closed = std::get_if<ConnectionClosed>(&delivery.content)) {
        if (closed->connection) {
            reply({input::Ticket{*closed->connection}});
        }
        return;
    }
    auto& response = std::get<Response>(delivery.content);
    const auto request = awaited_.extract(input::Ticket::of(response.correlation));
    if (!request) {
        return;
    }
    if (const auto* fetched = std::get_if<FetchResponse>(&response.body)) {
        noteFetched(context, request.mapped(), *fetched);
    } else if (const auto* acquired = std::get_if<ShareFetchResponse>(&response.body)) {
        noteAcquired(context, *acquired);
    } else if (const auto* produced = std::get_if<ProduceResponse>(&response.body)) {
        for (const ProduceResponse::Partition& result : produced->partitions) {
            if (result.error == ErrorCode::None) {
                context.observer().onWritten(context.self(), brokerAt(response.from), result.partition,
                                             result.written);
            }
        }
    } else if (RealMember* member = at(context.self())) {
        member->onResponse(context, response.body);
    }
    reply({request.key(), std::move(response.body)});
}

const RealMember* RealClients::find(NodeId node) const {
    const auto found = std::ranges::lower_bound(members_, node, {}, &RealMember::node);
    return found != members_.end() && found->node() == node ? &*found : nullptr;
}

RealMember* RealClients::at(NodeId node) {
    return findIf([node](const RealMember& member) { return member.node() == node; });
}

void RealClients::send(const World& world, Environment& environment, const input::Requested& requested) {
    const ClientRequest& request = requested.request;
    if (!admit(request)) {
        reply({requested.ticket, refusalOf(request)});
        return;
    }
    const auto* fetch = std::get_if<FetchRequest>(&request);
    RealMember* member = fetch != nullptr ? fetcherOf(requested, *fetch) : senderOf(requested);
    if (isJoin(request) && (member == nullptr || member->process().state() == ProcessState::Closed)) {
        member = findOrAddMember(world, environment, requested);
        if (member == nullptr) {
            reply({requested.ticket, refusalOf(request)});
            return;
        }
    }

    // Only a known member's share session is closed with its connection.
    if (member == nullptr && shareSessionIn(request) != nullptr) {
        reply({requested.ticket, refusalOf(request)});
        return;
    }

    Context context(environment, member != nullptr ? member->node() : *world.cluster().gateway);
    if (member != nullptr && identityIn(request) != nullptr) {
        member->onRequest(context, requested);
    } else if (member != nullptr && shareSessionIn(request) != nullptr) {
        member->onShareRequest(requested);
    }
    if (const auto* sync = std::get_if<SyncGroupRequest>(&request);
        sync != nullptr && member != nullptr && !sync->verbatim.empty()) {
        context.observer().onAssignmentMade(sync->identity.group, {});
    }
    const auto* produce = std::get_if<ProduceRequest>(&request);
    if (produce != nullptr) {
        for (const ProduceRequest::Partition& part : produce->partitions) {
            context.traffic().of(context.self()).add(part.batch->records());
        }
    }
    if (produce == nullptr || produce->acks != Acks::None) {
        awaited_[requested.ticket] = fetch != nullptr ? *fetch : FetchRequest();
    }
    context.send(requested.broker, requested.ticket.connection, requested.ticket.correlation(),
                 ClientRequest(request));
}

bool RealClients::admit(const ClientRequest& request) {
    if (const auto* init = std::get_if<InitProducerIdRequest>(&request);
        init != nullptr && init->transactionalId) {
        return insertWithin(transactionalIds_, *init->transactionalId, kMaxTransactionalIds);
    }
    if (const auto* offsets = std::get_if<TxnOffsetCommitRequest>(&request)) {
        return insertWithin(groups_, offsets->commit.identity.group, kMaxGroups);
    }
    if (const auto* starts = std::get_if<AlterShareOffsetsRequest>(&request)) {
        return insertWithin(groups_, starts->group, kMaxGroups);
    }
    const bool mayCreateGroup = isJoin(request) || std::holds_alternative<OffsetCommitRequest>(request);
    return !mayCreateGroup || insertWithin(groups_, identityIn(request)->group, kMaxGroups);
}

RealMember* RealClients::senderOf(const input::Requested& requested) {
    if (const ShareSessionId* session = shareSessionIn(requested.request)) {
        return findMember(session->group, session->member);
    }
    if (const auto* offsets = std::get_if<TxnOffsetCommitRequest>(&requested.request)) {
        return findMember(offsets->commit.identity.group, offsets->commit.identity.member);
    }
    const MemberIdentity* identity = identityIn(requested.request);
    if (identity == nullptr) {
        return findIf(
            [&](const RealMember& member) { return member.connection() == requested.ticket.connection; });
    }
    return findMember(identity->group, identity->member);
}

RealMember* RealClients::findMember(const GroupId& group, const MemberId& id) {
    return findIf([&](const RealMember& member) {
        return !id.value.empty() && member.identity().member == id && member.identity().group == group;
    });
}

RealMember* RealClients::fetcherOf(const input::Requested& requested, const FetchRequest& fetch) {
    RealMember* fetcher = findIf([&](const RealMember& member) {
        return member.fetchesOn(requested.broker, requested.ticket.connection) &&
               member.mayHaveSent(requested, fetch);
    });
    if (fetcher == nullptr) {
        fetcher = findIf([&](const RealMember& member) { return member.mayHaveSent(requested, fetch); });
    }
    if (fetcher != nullptr) {
        fetcher->onFetch(requested, fetch);
    }
    return fetcher;
}

/// Finds or creates the named node for a consumer that joins without a known member id. Returns null if there
/// are kMaxMembers already.
RealMember* RealClients::findOrAddMember(const World& world, Environment& environment,
                                         const input::Requested& requested) {
    const MemberIdentity& identity = *identityIn(requested.request);
    // A consumer that joins again on the same connection keeps its name. A classic static member takes over
    // the name of its predecessor, because the coordinator replaces the predecessor at once.
    const bool replaces = identity.instanceId && std::holds_alternative<JoinGroupRequest>(requested.request);
    RealMember* member = findIf([&](const RealMember& other) {
        const bool isRetry = other.connection() == requested.ticket.connection && !isCurrent(world, other);
        return other.identity().group == identity.group && other.clientId() == requested.clientId &&
               (isRetry ||
                (replaces && !other.connection() && other.identity().instanceId == identity.instanceId));
    });
    if (member == nullptr) {
        const auto isFree = [&](const std::string& name) {
            const std::optional<NodeId> node = world.names().nodes.find(name);
            return !node || (find(*node) != nullptr && !isCurrent(world, *find(*node)));
        };
        const std::string name =
            firstFreeName(requested.clientId.empty() ? "unnamed" : requested.clientId, isFree);
        if (const std::optional<NodeId> node = world.names().nodes.find(name)) {
            member = at(*node);
        } else if (members_.size() < kMaxMembers) {
            member = &members_.emplace_back(environment.addRealMember(name), requested.clientId);
        } else {
            return nullptr;
        }
    }
    Context context(environment, member->node());
    member->start(context, requested.clientId, identity);
    return member;
}

void RealClients::disconnect(const World& world, Environment& environment, input::Disconnected closed) {
    awaited_.erase(awaited_.lower_bound({closed.connection, 0}),
                   awaited_.upper_bound({closed.connection, std::numeric_limits<std::uint32_t>::max()}));
    for (RealMember& member : members_) {
        Context context(environment, member.node());
        member.onDisconnected(context, closed.connection,
                              closed.isByClient && reachesCoordinator(world, member));
    }
}

void RealClients::noteFetched(Context& context, const FetchRequest& request, const FetchResponse& response) {
    std::map<TopicPartition, Offset> positions;
    for (const FetchRequest::Partition& wanted : request.partitions) {
        positions[wanted.position.partition] = wanted.position.offset;
    }
    for (const FetchResponse::Partition& fetched : response.partitions) {
        for (const StoredBatch& stored : fetched.batches) {
            if (fetched.hides(stored)) {
                continue;
            }
            noteReceived(context,
                         {fetched.partition, std::max(positions[fetched.partition], stored.baseOffset),
                          stored.endOffset(), stored});
        }
    }
}

void RealClients::noteAcquired(Context& context, const ShareFetchResponse& response) {
    for (const auto& [partition, result] : response.partitions) {
        for (const RecordRun& run : acquiredIn(partition, result)) {
            noteReceived(context, run);
        }
    }
}

void RealClients::noteReceived(Context& context, const RecordRun& records) {
    context.traffic().of(records.partition.topic).out.add(records.records());
    if (RealMember* member = at(context.self())) {
        member->onFetched(context, records);
    }
}

void RealClients::reply(Reply answer) {
    if (keepsReplies_) {
        replies_.push_back(std::move(answer));
    }
}

} // namespace lab
