#include "models/view/strip_slots.h"

#include <set>

namespace lab {

namespace {

StripSlots slotsShowing(const std::set<Offset>& offsets) {
    StripSlots row;
    for (const Offset offset : offsets) {
        if (!row.empty() && *row.back() + 1 < offset) {
            row.emplace_back();
        }
        row.emplace_back(offset);
    }
    return row;
}

} // namespace

StripSlots chooseSlots(Offset first, Offset end, std::span<const Offset> wanted, std::size_t count) {
    std::set<Offset> shown;
    const auto tryToShow = [&](Offset offset) {
        if (offset < first || offset >= end || !shown.insert(offset).second) {
            return false;
        }
        const bool fits = slotsShowing(shown).size() <= count;
        if (!fits) {
            shown.erase(offset);
        }
        return fits;
    };
    tryToShow(end - 1);
    for (const Offset offset : wanted) {
        tryToShow(offset);
    }
    for (bool hasGrown = true; hasGrown;) {
        hasGrown = false;
        for (const Offset offset : std::vector(shown.begin(), shown.end())) {
            hasGrown = tryToShow(offset + 1) || hasGrown;
            hasGrown = tryToShow(offset - 1) || hasGrown;
        }
    }
    return slotsShowing(shown);
}

} // namespace lab
