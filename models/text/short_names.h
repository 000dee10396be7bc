#pragma once

#include "broker/core/names.h"

#include <QStringList>

namespace lab {

/// Shortens the long names of real systems for narrow places, by leaving out the prefix and suffix that they
/// all share: "billing-worker-eu-17" becomes "…17".
class ShortNames {
public:
    ShortNames() = default;
    /// If no name is longer than `shortEnough`, all stay whole.
    explicit ShortNames(const std::vector<std::string>& names, qsizetype shortEnough = kShortEnough);
    /// Shortens the names of all topics but __consumer_offsets.
    static ShortNames ofTopics(const Names& names);

    /// A name that lacks the shared parts stays whole.
    QString of(const std::string& name) const;
    /// Shortens the name of the partition's topic: "…invoices-3".
    QString of(const PartitionName& partition) const;
    /// "billing-worker-eu-…"; empty if nothing is left out.
    QString pattern() const;

private:
    static constexpr qsizetype kShortEnough = 14;

    QString prefix_;
    QString suffix_;
};

} // namespace lab
