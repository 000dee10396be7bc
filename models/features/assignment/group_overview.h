#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// A group that is too large to draw partition by partition, summed up for each consumer.
struct GroupOverview {
    struct Member {
        ConsumerIndex consumer = 0;
        Partitions partitions;
        std::int64_t lag = 0;
        bool isInTrouble = false;
    };

    static bool isNeededFor(const GroupView& group);
    /// Covers the consumers that a search has found, or all of them if there is no search.
    explicit GroupOverview(const GroupView& group);

    /// "1000 consumers · 9 to 11 partitions each · lag 420"
    QString facts() const;
    /// "2 in trouble · 20 partitions unread"; empty if all is well.
    QString troubles() const;
    /// The members in trouble, and then those with the most lag.
    std::vector<const Member*> notable(std::size_t count) const;

    std::vector<Member> members;
    std::size_t lightest = 0;
    std::size_t heaviest = 0;
    /// The median number of partitions that a member has.
    std::size_t usual = 0;
    std::int64_t idle = 0;
    std::int64_t unread = 0;
    std::int64_t lag = 0;

    Q_DECLARE_TR_FUNCTIONS(GroupOverview)
};

} // namespace lab
