#include "models/compare/figure_kind.h"

#include "models/text/words.h"

#include <algorithm>
#include <array>
#include <functional>

namespace lab {

namespace {

template <auto Field>
std::int64_t figureOfChange(const RowOutcome& row) {
    return static_cast<std::int64_t>(std::invoke(Field, row));
}

template <std::int64_t RunFigures::* Field>
std::int64_t countOfRun(const RowOutcome& row) {
    return (*row.figures).*Field;
}

template <Duration RunFigures::* Field>
std::int64_t timeOfRun(const RowOutcome& row) {
    return ((*row.figures).*Field).count();
}

} // namespace

std::span<const FigureKind> FigureKind::all() {
    static constexpr std::array kKinds{
        FigureKind{"moved", Unit::Count, QT_TRANSLATE_NOOP("FigureKind", "Moved last"),
                   figureOfChange<&RowOutcome::moved>},
        FigureKind{"revoked", Unit::Count, QT_TRANSLATE_NOOP("FigureKind", "Revoked last"),
                   figureOfChange<&RowOutcome::revoked>},
        FigureKind{"skew", Unit::Count, QT_TRANSLATE_NOOP("FigureKind", "Skew"),
                   figureOfChange<&RowOutcome::skew>},
        FigureKind{"unread_ms", Unit::PartitionMilliseconds, QT_TRANSLATE_NOOP("FigureKind", "Unread"),
                   timeOfRun<&RunFigures::unread>},
        FigureKind{"peak_lag", Unit::Records, QT_TRANSLATE_NOOP("FigureKind", "Peak lag"),
                   countOfRun<&RunFigures::peakLag>},
        FigureKind{"duplicates", Unit::Records, QT_TRANSLATE_NOOP("FigureKind", "Duplicates"),
                   countOfRun<&RunFigures::duplicates>},
        FigureKind{"processed", Unit::Records, QT_TRANSLATE_NOOP("FigureKind", "Processed"),
                   countOfRun<&RunFigures::processed>},
        FigureKind{"lost", Unit::Records, QT_TRANSLATE_NOOP("FigureKind", "Lost"),
                   countOfRun<&RunFigures::lost>},
        FigureKind{"rebalances", Unit::Count, QT_TRANSLATE_NOOP("FigureKind", "Rebalances"),
                   countOfRun<&RunFigures::rebalances>},
        FigureKind{"moved_total", Unit::Count, QT_TRANSLATE_NOOP("FigureKind", "Moved"),
                   countOfRun<&RunFigures::moved>},
        FigureKind{"revoked_total", Unit::Count, QT_TRANSLATE_NOOP("FigureKind", "Revoked"),
                   countOfRun<&RunFigures::revoked>},
        FigureKind{"recovery_ms", Unit::Milliseconds, QT_TRANSLATE_NOOP("FigureKind", "Recovery"),
                   timeOfRun<&RunFigures::recovery>},
        FigureKind{"peak_unprocessed", Unit::Records, QT_TRANSLATE_NOOP("FigureKind", "Unprocessed"),
                   countOfRun<&RunFigures::peakUnprocessed>},
        FigureKind{"wait_ms", Unit::Milliseconds, QT_TRANSLATE_NOOP("FigureKind", "Longest wait"),
                   timeOfRun<&RunFigures::longestWait>},
        FigureKind{"skipped", Unit::Records, QT_TRANSLATE_NOOP("FigureKind", "Skipped"),
                   countOfRun<&RunFigures::skipped>},
        FigureKind{"commits", Unit::Count, QT_TRANSLATE_NOOP("FigureKind", "Commits"),
                   countOfRun<&RunFigures::commits>},
    };
    return kKinds;
}

const FigureKind& FigureKind::named(std::string_view name) {
    return *std::ranges::find(all(), name, &FigureKind::name);
}

QString FigureKind::shortName() const {
    return toText(name).chopped(isTime() ? 3 : 0);
}

QString FigureKind::format(std::int64_t value) const {
    if (!isTime()) {
        return toText(value);
    }
    const double seconds = toSeconds(Duration(value));
    return filled(tr("%1 s"), QString::number(seconds, 'f', value > 0 && seconds < 100 ? 1 : 0));
}

} // namespace lab
