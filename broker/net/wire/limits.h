#pragma once

#include <chrono>
#include <cstdint>

/// What real clients may ask of the lab. docs/real-clients.md states each of these.
namespace lab::wire::limits {

inline constexpr std::int64_t kFrameBytes = 32 << 20;
/// Of all the arrays in one request together.
inline constexpr std::int64_t kElements = 100'000;
inline constexpr std::size_t kNameBytes = 249;
/// Of the subscriptions in a JoinGroup, or the assignments in a SyncGroup, which the coordinator keeps.
inline constexpr std::size_t kMemberDataBytes = 1 << 20;
/// The largest that the records of one request may be, once decompressed.
inline constexpr std::int64_t kDecompressedBytes = 64 << 20;
/// Of real producers' records, wherever they are still held.
inline constexpr std::int64_t kRetainedBytes = 1 << 30;
inline constexpr std::int64_t kFetchBytes = 55 << 20;
inline constexpr std::chrono::seconds kFetchWait{30};
inline constexpr std::size_t kConnections = 512;
/// Of one connection, and not yet answered.
inline constexpr std::size_t kPipelinedProduces = 16;
/// Half-received requests and unread replies, of all connections together.
inline constexpr std::int64_t kBufferedBytes = 256 << 20;
/// That real clients may add to those of the scenario.
inline constexpr std::size_t kTopicNames = 2000;

} // namespace lab::wire::limits
