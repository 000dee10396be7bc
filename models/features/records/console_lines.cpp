#include "models/features/records/console_lines.h"

#include "models/features/records/record_text.h"
#include "models/text/words.h"

#include <ranges>

namespace lab {

namespace {

/// An idle consumer's last notice may be further back than this, and is then not worth the search in every
/// frame.
constexpr std::size_t kMostEventsSearched = 3000;

bool isStillFetched(const ConsoleEntry& entry, Offset offset, NodeId consumer, const Transits& transits) {
    return std::ranges::any_of(transits.records, [&](const RecordsTransit& fetch) {
        return fetch.kind == RecordsTransit::Kind::Fetch && fetch.client == consumer &&
               fetch.partition == entry.records.partition && entry.at >= fetch.travel.sentAt &&
               offset >= fetch.from;
    });
}

/// Adds the entry's records to `lines`, newest first, until there are `count` lines. It passes over those
/// that `transits` are still bringing.
void addLinesOf(std::vector<ConsoleLine>& lines, const ConsoleEntry& entry, const Snapshot& snapshot,
                NodeId consumer, const Transits& transits, std::size_t count) {
    const Records records = entry.records.records();
    for (std::size_t index = records.size(); index > 0 && lines.size() < count; --index) {
        const Record record = records[index - 1];
        const Offset offset = entry.records.source.offsetOf(record);
        if (isStillFetched(entry, offset, consumer, transits)) {
            continue;
        }
        const ConsoleLine::Kind fresh =
            record.isTyped() ? ConsoleLine::Kind::TypedRecord : ConsoleLine::Kind::Record;
        const RecordText text = RecordText::of(entry.records.partition.topic, record, *snapshot.names);
        lines.push_back(
            {.at = entry.at,
             .kind = std::cmp_less_equal(index, entry.duplicates) ? ConsoleLine::Kind::RepeatedRecord : fresh,
             .place = filled("%1@%2", snapshot.shortNameOf(entry.records.partition), offset),
             .text = record.hasKey() ? filled("%1: %2", text.key, text.value) : text.value});
    }
}

std::vector<ConsoleLine> latestRecords(const Snapshot& snapshot, NodeId consumer, const Transits& transits,
                                       std::size_t count) {
    const Console& console = snapshot.consoles.at(consumer);
    const std::deque<ConsoleEntry>& latest = console.latest;
    // At a high rate, all that the ledger has kept may still be seen on its way. The oldest entries are then
    // shown early, or the console would always be blank.
    const std::size_t shownEarly = console.hasDroppedEntries && !transits.isPlayingRebalance() ? count : 0;
    const Transits none;
    std::vector<ConsoleLine> lines;
    for (std::size_t place = latest.size(); place > 0 && lines.size() < count; --place) {
        addLinesOf(lines, latest[place - 1], snapshot, consumer, place > shownEarly ? transits : none, count);
    }
    return lines;
}

/// Newest first. Empty once the last of them has been on view for long enough.
std::vector<ConsoleLine> latestRepeats(const Snapshot& snapshot, NodeId consumer, const Transits& transits,
                                       std::size_t count) {
    constexpr Duration kTimeOnView = std::chrono::seconds(20);
    std::vector<ConsoleLine> lines;
    for (ConsoleEntry entry : std::views::reverse(snapshot.consoles.at(consumer).repeats)) {
        if (snapshot.now - entry.at > kTimeOnView || lines.size() == count) {
            break;
        }
        const RecordRun all = entry.records;
        entry.records.to =
            all.source.offsetOf(all.records()[static_cast<std::size_t>(entry.duplicates) - 1]) + 1;
        addLinesOf(lines, entry, snapshot, consumer, transits, count);
    }
    return lines;
}

} // namespace

std::vector<ConsoleLine> ConsoleLines::of(const Snapshot& snapshot, NodeId consumer, const Transits& transits,
                                          std::size_t count) {
    // The lines are gathered newest first.
    std::vector<ConsoleLine> lines = latestRecords(snapshot, consumer, transits, count);
    const EventLog& events = snapshot.events;
    const std::size_t oldest =
        firstEventFrom(events, !lines.empty() && lines.size() == count ? lines.back().at : kStart);
    for (std::size_t index = events.size(); index > oldest && events.size() - index < kMostEventsSearched;
         --index) {
        if (QString notice = noticeOf(snapshot, events[index - 1], consumer, transits); !notice.isEmpty()) {
            lines.push_back(
                {.at = events[index - 1].at, .kind = ConsoleLine::Kind::Notice, .text = std::move(notice)});
        }
    }
    std::ranges::stable_sort(lines, std::greater(), &ConsoleLine::at);
    lines.resize(std::min(lines.size(), count));
    keepOnView(lines, latestRepeats(snapshot, consumer, transits, count / 2));
    std::ranges::reverse(lines);
    return lines;
}

std::int64_t ConsoleLines::repeatsOf(const Snapshot& snapshot, NodeId consumer, const Transits& transits) {
    const std::vector<ConsoleEntry>& repeats = snapshot.consoles.at(consumer).repeats;
    std::int64_t landed = repeats.empty() ? 0 : repeats.back().duplicatesSoFar;
    for (const ConsoleEntry& entry : repeats) {
        landed -= isStillFetched(entry, entry.records.from, consumer, transits) ? entry.duplicates : 0;
    }
    return landed;
}

/// Puts repeats that have scrolled away in the place of the oldest lines.
void ConsoleLines::keepOnView(std::vector<ConsoleLine>& lines, const std::vector<ConsoleLine>& repeats) {
    if (repeats.empty() || lines.size() < repeats.size() + 2 ||
        std::ranges::count(lines, ConsoleLine::Kind::RepeatedRecord, &ConsoleLine::kind) > 0) {
        return;
    }
    lines.resize(lines.size() - repeats.size() - 1);
    lines.push_back(
        {.at = repeats.front().at, .kind = ConsoleLine::Kind::Notice, .text = tr("lines left out")});
    lines.insert(lines.end(), repeats.begin(), repeats.end());
}

QString ConsoleLines::noticeOf(const Snapshot& snapshot, const Event& event, NodeId consumer,
                               const Transits& transits) {
    if (const auto* change = event.as<event::ProcessChanged>();
        change != nullptr && change->node == consumer) {
        switch (change->state) {
        case ProcessState::Running:
            return tr("running");
        case ProcessState::Frozen:
            return tr("frozen");
        case ProcessState::Closed:
            return tr("closed");
        case ProcessState::Killed:
            return tr("killed");
        case ProcessState::Crashed:
            return tr("failed");
        case ProcessState::NotStarted:
        case ProcessState::Starting:
        case ProcessState::Closing:
            return {};
        }
    }
    const auto* callback = event.as<event::CallbackRan>();
    const auto isNotShownYet = [&](const Handover& handover) {
        return handover.consumer == consumer && handover.happenedAt == event.at;
    };
    if (callback == nullptr || callback->member != consumer || callback->partitions.empty() ||
        std::ranges::any_of(transits.handovers, isNotShownYet)) {
        return {};
    }
    const QString partitions = snapshot.shortListOf(callback->partitions);
    if (callback->callback == RebalanceCallback::Assigned) {
        return filled(tr("assigned %1"), partitions);
    }
    return filled(callback->callback == RebalanceCallback::Revoked ? tr("revoked %1") : tr("lost %1"),
                  partitions);
}

} // namespace lab
