#pragma once

#include "broker/kafka/coordinator/group/common/offsets_records.h"
#include "broker/kafka/storage/record.h"

#include <utility>

namespace lab {

/// Gathers the records that one change of a group writes. Kafka: GroupCoordinatorRecordHelpers.
class GroupRecords {
public:
    explicit GroupRecords(GroupId group, std::vector<Payload> earlier = {})
        : group_(std::move(group)), records_(std::move(earlier)) {}

    bool empty() const { return records_.empty(); }
    std::vector<Payload> take() { return std::exchange(records_, {}); }

protected:
    void add(OffsetsRecordKind kind, std::optional<MemberId> member, NullableBytes value) {
        const OffsetsKey key{.group = group_, .kind = kind, .member = std::move(member)};
        records_.push_back({encode(key), std::move(value)});
    }

private:
    GroupId group_;
    std::vector<Payload> records_;
};

} // namespace lab
