#pragma once

#include "broker/core/names.h"

#include <QStringList>

namespace lab {

/// Shortens the long names of real systems for narrow places, by leaving out what they all begin and end
/// with: "billing-worker-eu-17" is "…17" among its fellows.
class ShortNames {
public:
    ShortNames() = default;
    /// Names no longer than `shortEnough` stay whole, if all are.
    explicit ShortNames(const std::vector<std::string>& names, qsizetype shortEnough = kShortEnough);
    /// Of all topics but __consumer_offsets.
    static ShortNames ofTopics(const Names& names);

    /// A name that lacks the shared parts stays whole.
    QString of(const std::string& name) const;
    /// Among topics: "…invoices-3".
    QString of(const PartitionName& partition) const;
    /// "billing-worker-eu-…"; empty if nothing is left out.
    QString pattern() const;

private:
    static constexpr qsizetype kShortEnough = 14;

    QString prefix_;
    QString suffix_;
};

} // namespace lab
