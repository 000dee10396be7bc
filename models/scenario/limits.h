#pragma once

#include "broker/core/time.h"
#include "broker/kafka/protocol/metadata_image.h"

#include <cstdint>

/// The largest input that is accepted. The manual states each of these.
namespace lab::limits {

inline constexpr std::int64_t kPasteBytes = 32 << 20;
/// All logs of an incident together, unpacked.
inline constexpr std::int64_t kLogBytes = std::int64_t{8} << 30;
/// How many of their lines are kept: that many that show trouble, and that many others.
inline constexpr std::int64_t kLogEntries = 150'000;
/// A file has room for the scenario of the largest paste. Such a scenario names each partition twice, for its
/// commit and for its owner, and has a value for each replica, in-sync replica, commit and owned partition.
inline constexpr std::int64_t kFileBytes = 3 * kPasteBytes;
inline constexpr std::int64_t kYamlValues = 6'000'000;
/// Aliases let a tiny file stand for a huge one, so they may add only this many values.
inline constexpr std::int64_t kYamlAliasValues = 1'000'000;
inline constexpr std::size_t kYamlDepth = 16;
inline constexpr std::int64_t kNameLength = 249;

inline constexpr Duration kDuration = std::chrono::days(30);
inline constexpr std::int64_t kBrokers = 100;
inline constexpr std::int64_t kTopics = 10'000;
inline constexpr std::int64_t kPartitions = kMaxPartitions;
inline constexpr std::int64_t kReplicas = 1'000'000;
inline constexpr std::int64_t kGroups = 1'000;
inline constexpr std::int64_t kConsumers = 10'000;
inline constexpr std::int64_t kProducers = 1'000;
inline constexpr std::int64_t kActions = 100'000;
/// What one action types into a terminal, and what one of its files may hold.
inline constexpr std::int64_t kTypedBytes = 1 << 20;
/// Each consumer counts once for each of its topics.
inline constexpr std::int64_t kSubscriptions = 2'000'000;
/// Each partition counts once for each group that reads it.
inline constexpr std::int64_t kGroupPartitions = 1'000'000;

inline constexpr double kLowestRate = 0.000001;
inline constexpr double kRate = 1'000'000;
inline constexpr std::int64_t kRecordSize = 1'000'000;
inline constexpr std::int64_t kOffset = 1'000'000'000'000'000'000;

inline constexpr std::int64_t kAssignPartitions = 2'000'000;
inline constexpr std::int64_t kAssignSubscriptions = 10'000'000;
inline constexpr std::int64_t kAssignLineBytes = 128 << 20;

// The limits of a lesson.
inline constexpr std::int64_t kSteps = 60;
inline constexpr std::int64_t kChoices = 4;
/// The most entries in any one of a step's lists.
inline constexpr std::int64_t kEntriesInStep = 50;
inline constexpr std::int64_t kStepTextLength = 700;
inline constexpr std::int64_t kStepMarkdownLength = 2000;
/// The most seeds of a challenge, and the most entries in any one of its lists.
inline constexpr std::int64_t kEntriesInChallenge = 10;
inline constexpr std::int64_t kHomeworkBytes = 1 << 20;
/// The most files in a folder of lessons or of homework.
inline constexpr std::int64_t kFilesInFolder = 1000;
inline constexpr std::int64_t kExpressionLength = 300;
/// How long a step waits for its condition.
inline constexpr Duration kLongestUntil = std::chrono::minutes(30);

} // namespace lab::limits
