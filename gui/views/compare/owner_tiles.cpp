#include "gui/views/compare/owner_tiles.h"

#include "gui/theme/theme.h"
#include "models/text/words.h"

namespace lab {

namespace {

constexpr qreal kTileGap = 4;
constexpr qreal kNarrowestTilePitch = 27;
constexpr qreal kWidestTilePitch = 84;
constexpr qreal kLowestTileLine = 37;
constexpr qreal kHighestTileLine = 60;

std::vector<std::size_t> loadsUnder(const GroupComparison& group, const Owners& owners) {
    std::vector<std::size_t> loads(group.consumers.size());
    for (const TopicPartition partition : group.partitions) {
        if (const std::optional<ConsumerIndex> owner = owners.get(partition)) {
            ++loads[*owner];
        }
    }
    return loads;
}

} // namespace

OwnerTiles::OwnerTiles(const GroupComparison& group, qreal width, std::size_t mostLines) : group_(group) {
    const qreal room = width + kTileGap;
    std::int32_t largestTopic = 1;
    for (const TopicPartition partition : group.partitions) {
        largestTopic = std::max(largestTopic, partition.partition + 1);
    }
    const qreal linesOfLargest =
        std::ceil(largestTopic / std::max(1.0, std::floor(room / kNarrowestTilePitch)));
    const auto perLine = static_cast<std::size_t>(std::ceil(largestTopic / linesOfLargest));
    pitch_ = std::min(room / static_cast<qreal>(perLine), kWidestTilePitch);

    for (std::size_t index = 0; index < group.partitions.size() && lines_.size() <= mostLines; ++index) {
        if (group.partitions[index].partition == 0 || lines_.back().count == perLine) {
            lines_.push_back({.first = index});
        }
        ++lines_.back().count;
    }
    if (lines_.size() <= mostLines) {
        labels_ = ShortNames(group.consumers, kLongestInTile);
        return;
    }
    lines_.clear();
    for (const RowOutcome& outcome : group.outcomes) {
        for (const auto& [consumer, load] : outcome.loads) {
            highestLoad_ = std::max(highestLoad_, load);
        }
        for (const Owners* owners : {&outcome.before, &outcome.after}) {
            for (const std::size_t load : loadsUnder(group, *owners)) {
                highestLoad_ = std::max(highestLoad_, load);
            }
        }
    }
}

qreal OwnerTiles::leastHeight() const {
    return (static_cast<qreal>(std::max<std::size_t>(lines_.size(), 1)) * kLowestTileLine) - kTileGap;
}

void OwnerTiles::paint(Canvas& canvas, const QRectF& area, const Owners& owners,
                       const std::set<TopicPartition>& outlined) const {
    if (isSummary()) {
        paintLoads(canvas, area, loadsUnder(group_, owners));
    }
    for (const auto& [partition, tile] : tilesIn(area)) {
        paintTile(canvas, tile, partition, owners.get(partition));
        if (outlined.contains(partition)) {
            canvas.outline(tile, theme::ink(), 5, 2.6);
        }
    }
}

void OwnerTiles::paintShared(Canvas& canvas, const QRectF& area, const RowOutcome& outcome) const {
    if (isSummary()) {
        std::vector<std::size_t> loads(group_.consumers.size());
        for (const auto& [consumer, load] : outcome.loads) {
            loads[consumer] = load;
        }
        paintLoads(canvas, area, std::move(loads));
    }
    for (auto [partition, tile] : tilesIn(area)) {
        const auto found = outcome.sharers.find(partition);
        if (found == outcome.sharers.end() || found->second.size() < 2) {
            const bool hasOne = found != outcome.sharers.end() && !found->second.empty();
            paintTile(canvas, tile, partition, hasOne ? std::optional(found->second.front()) : std::nullopt);
            continue;
        }
        canvas.box(tile, theme::backdrop(), 5);
        canvas.text(takeTop(tile, tile.height() / 2), toText(partition.partition),
                    {.size = 16, .weight = QFont::DemiBold, .align = Qt::AlignHCenter});
        const qreal width = tile.width() / static_cast<qreal>(found->second.size());
        for (const ConsumerIndex member : found->second) {
            const QRectF stripe = takeLeft(tile, width);
            const QColor color = theme::consumerColor(group_.firstColor + member);
            canvas.box(stripe, color, 2);
            canvas.textIfItFits(stripe, {labels_.of(group_.consumers[member]).remove(u'…')},
                                {.size = 12, .color = theme::textOn(color), .align = Qt::AlignHCenter});
        }
    }
}

std::vector<std::pair<TopicPartition, QRectF>> OwnerTiles::tilesIn(const QRectF& area) const {
    std::vector<std::pair<TopicPartition, QRectF>> tiles;
    for (std::size_t line = 0; line < lines_.size(); ++line) {
        QRectF rest = lineIn(area, line);
        for (const TopicPartition partition :
             std::span(group_.partitions).subspan(lines_[line].first, lines_[line].count)) {
            tiles.emplace_back(partition, takeLeft(rest, pitch_).adjusted(0, 0, -kTileGap, 0));
        }
    }
    return tiles;
}

void OwnerTiles::paintTopics(Canvas& canvas, const QRectF& area, const Names& names) const {
    for (std::size_t line = 0; line < lines_.size(); ++line) {
        if (const TopicPartition first = group_.partitions[lines_[line].first]; first.partition == 0) {
            const QString topic = ShortNames::ofTopics(names).of(names.topics[first.topic]);
            const TextStyle style{
                .size = 13, .color = theme::muted(), .align = Qt::AlignRight, .elide = Qt::ElideMiddle};
            canvas.text(lineIn(area, line), topic, style.fittedTo(topic, area.width(), 10));
        }
    }
}

QRectF OwnerTiles::lineIn(const QRectF& area, std::size_t index) const {
    const auto count = static_cast<qreal>(lines_.size());
    const qreal pitch = std::min((area.height() + kTileGap) / count, kHighestTileLine);
    const qreal top = area.center().y() - (((pitch * count) - kTileGap) / 2);
    return {area.left(), top + (static_cast<qreal>(index) * pitch), area.width(), pitch - kTileGap};
}

void OwnerTiles::paintTile(Canvas& canvas, const QRectF& tile, TopicPartition partition,
                           std::optional<ConsumerIndex> owner) const {
    const QColor color = owner ? theme::consumerColor(group_.firstColor + *owner) : theme::backdrop();
    const QColor ink = owner ? theme::textOn(color) : theme::muted();
    const bool isRoomy = tile.height() >= 44 && tile.width() >= 28;
    canvas.box(tile, color, 5);
    const qreal shift = tile.height() / 4.8;
    canvas.text(
        tile.translated(0, -shift), toText(partition.partition),
        {.size = isRoomy ? 18 : 14, .weight = QFont::DemiBold, .color = ink, .align = Qt::AlignHCenter});
    const QString name = owner ? labels_.of(group_.consumers[*owner]).remove(u'…') : "–";
    const TextStyle style{
        .size = isRoomy ? 13 : 12, .color = ink, .align = Qt::AlignHCenter, .elide = Qt::ElideMiddle};
    canvas.text(tile.adjusted(1, shift, -1, shift), name, style.fittedTo(name, tile.width() - 2, 9));
}

/// If the members are too many for a bar each, they are sorted by load, and one bar may stand for several.
void OwnerTiles::paintLoads(Canvas& canvas, const QRectF& area, std::vector<std::size_t> loads) const {
    constexpr qreal kNarrowestOwnBar = 6;
    const bool isCrowd = static_cast<qreal>(loads.size()) * kNarrowestOwnBar > area.width();
    if (isCrowd) {
        std::ranges::sort(loads, std::greater());
    }
    const std::size_t bars = std::min(loads.size(), static_cast<std::size_t>(area.width() / 2));
    for (std::size_t bar = 0; bar < bars; ++bar) {
        const std::size_t load = loads[bars > 1 ? bar * (loads.size() - 1) / (bars - 1) : 0];
        const qreal pitch = std::min(area.width() / static_cast<qreal>(bars), kWidestTilePitch);
        const qreal height = area.height() * static_cast<qreal>(load) / static_cast<qreal>(highestLoad_);
        const QRectF box(area.left() + (static_cast<qreal>(bar) * pitch), area.bottom() - height,
                         isCrowd ? pitch + 0.4 : pitch - 1.5, height);
        const QColor color =
            isCrowd ? theme::kManyConsumersColor : theme::consumerColor(group_.firstColor + bar);
        canvas.box(box, color);
        if (const TextStyle style{.size = 12, .color = theme::textOn(color), .align = Qt::AlignHCenter};
            !isCrowd && height >= 13 && style.widthOf(toText(load)) < box.width()) {
            canvas.text(box, toText(load), style);
        }
    }
}

} // namespace lab
