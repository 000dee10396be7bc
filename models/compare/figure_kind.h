#pragma once

#include "models/compare/comparison.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <span>
#include <string_view>

namespace lab {

/// One of the figures of a simulated row, as reports name it and as goals refer to it.
struct FigureKind {
    enum class Unit {
        Count,
        /// Its values grow with the traffic.
        Records,
        Milliseconds,
        /// Milliseconds, summed over the partitions.
        PartitionMilliseconds,
    };

    /// In the order of the fields in JSON.
    static std::span<const FigureKind> all();
    /// The name must be one of all().
    static const FigureKind& named(std::string_view name);

    bool isBetterHigh() const { return name == "processed"; }
    bool isTime() const { return unit >= Unit::Milliseconds; }
    std::size_t index() const { return static_cast<std::size_t>(this - all().data()); }
    /// The name without its "_ms".
    QString shortName() const;
    QString heading() const { return tr(label); }
    /// As a table shows it: "12", "4.5 s".
    QString format(std::int64_t value) const;

    /// Scripts read it, so it is never translated.
    std::string_view name;
    Unit unit = Unit::Count;
    const char* label = "";
    /// The row must have been simulated.
    std::int64_t (*of)(const RowOutcome& row) = nullptr;

    Q_DECLARE_TR_FUNCTIONS(FigureKind)
};

/// What a lag curve shows.
enum class LagMeasure {
    ByCommit,
    ByPosition,
    InSeconds,
};

/// As --lag spells them, in the order of LagMeasure.
inline QStringList lagMeasureNames() {
    return {"commit", "position", "seconds"};
}

} // namespace lab
