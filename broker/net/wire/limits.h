#pragma once

#include <chrono>
#include <cstdint>

/// Limits on what real clients may ask of the lab. docs/real-clients.md states each of them.
namespace lab::wire::limits {

inline constexpr std::int64_t kFrameBytes = 32 << 20;
/// The most elements in all the arrays of one request together.
inline constexpr std::int64_t kElements = 100'000;
inline constexpr std::size_t kNameBytes = 249;
/// The most bytes of subscriptions in a JoinGroup, or of assignments in a SyncGroup. The coordinator keeps
/// both in memory.
inline constexpr std::size_t kMemberDataBytes = 1 << 20;
/// The largest that the records of one request may be, once decompressed.
inline constexpr std::int64_t kDecompressedBytes = 64 << 20;
/// The most memory that real producers' records may take, wherever they are still held.
inline constexpr std::int64_t kRetainedBytes = 1 << 30;
inline constexpr std::int64_t kFetchBytes = 55 << 20;
inline constexpr std::chrono::seconds kFetchWait{30};
inline constexpr std::size_t kConnections = 512;
/// The most unanswered Produce requests on one connection.
inline constexpr std::size_t kPipelinedProduces = 16;
/// The most bytes of unread requests and unsent responses, on all connections together.
inline constexpr std::int64_t kBufferedBytes = 256 << 20;
/// The most topic names that real clients may add to those of the scenario.
inline constexpr std::size_t kTopicNames = 2000;

} // namespace lab::wire::limits
