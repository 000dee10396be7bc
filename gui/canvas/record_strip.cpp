#include "gui/canvas/record_strip.h"

#include "models/text/words.h"

namespace lab {

namespace {

constexpr qreal kRecordGap = 3;
constexpr qreal kRecordRadius = 4;

TextStyle numberStyle(qreal height) {
    return {.size = std::clamp(qRound(height * 0.48), 11, 17),
            .weight = QFont::Medium,
            .align = Qt::AlignHCenter};
}

/// A long offset keeps only its last digits, which are what tells neighbours apart.
QString numberOf(Offset offset) {
    constexpr qsizetype kMostDigits = 5;
    const QString digits = toText(offset);
    return digits.size() <= kMostDigits ? digits : "’" + digits.right(3);
}

} // namespace

void RecordLook::paint(Canvas& canvas, const QRectF& box) const {
    if (isHatched) {
        canvas.hatch(box.adjusted(1, 1, -1, -1));
    } else {
        canvas.box(box, fill, kRecordRadius);
    }
    if (edge.isValid()) {
        const qreal inset = edgeWidth / 2;
        canvas.outline(box.adjusted(inset, inset, -inset, -inset), edge, kRecordRadius - inset, edgeWidth);
    }
}

RecordStrip::RecordStrip(const QRectF& area, qreal pitch, std::pair<Offset, Offset> offsets,
                         std::span<const Offset> wanted)
    : area_(area),
      pitch_(pitch),
      slots_(chooseSlots(offsets.first, offsets.second, wanted,
                         static_cast<std::size_t>(std::max(area.width() / pitch, 1.0)))) {}

qreal RecordStrip::pitchFor(Offset highest, qreal height) {
    // Digits differ in width, and the strip must not change its pitch with each record.
    const QString widest(std::max<qsizetype>(numberOf(highest).size(), 2), '0');
    return std::max(numberStyle(height).widthOf(widest) + 6, height * 0.8) + kRecordGap;
}

RecordStrip RecordStrip::movedTo(qreal top) const {
    RecordStrip moved = *this;
    moved.area_.moveTop(top);
    return moved;
}

std::vector<std::pair<Offset, QRectF>> RecordStrip::records() const {
    std::vector<std::pair<Offset, QRectF>> shown;
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        if (const std::optional<Offset> offset = slots_[slot]) {
            shown.emplace_back(*offset, boxOf(slot));
        }
    }
    return shown;
}

std::optional<Offset> RecordStrip::offsetAt(QPointF point) const {
    for (const auto& [offset, box] : records()) {
        if (box.contains(point)) {
            return offset;
        }
    }
    return std::nullopt;
}

qreal RecordStrip::edgeBefore(Offset offset) const {
    std::size_t after = 0;
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        if (slots_[slot] == offset) {
            return boxOf(slot).left() - (kRecordGap / 2);
        }
        after = slots_[slot] && *slots_[slot] < offset ? slot + 1 : after;
    }
    return boxOf(after).left() - (kRecordGap / 2);
}

void RecordStrip::paintRecord(Canvas& canvas, const QRectF& box, Offset offset, const RecordLook& look,
                              const QString& footnote) const {
    look.paint(canvas, box);
    const auto write = [&](const QRectF& line, const QString& text, TextStyle style) {
        if (look.isHatched) {
            const qreal height = style.pixelSize() * 0.9;
            canvas.box(QRectF(line.left() + 3, line.center().y() - (height / 2), line.width() - 6, height),
                       theme::troubleTint());
        }
        style.color = look.ink;
        canvas.text(line, text, style);
    };
    QRectF rest = box;
    if (!footnote.isEmpty()) {
        write(takeBottom(rest, box.height() - area_.height()).translated(0, -2), footnote,
              {.size = 11, .align = Qt::AlignHCenter});
    }
    write(rest, numberOf(offset), numberStyle(area_.height()));
}

void RecordStrip::paintGaps(Canvas& canvas, Offset logEnd) const {
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
        if (slots_[slot] || *slots_[slot - 1] + 1 >= logEnd) {
            continue;
        }
        for (const qreal shift : {-6.0, 0.0, 6.0}) {
            canvas.box(QRectF(-1.5, -1.5, 3, 3).translated(boxOf(slot).center() + QPointF(shift, 0)),
                       theme::muted(), 1.5);
        }
    }
}

QRectF RecordStrip::boxOf(std::size_t slot) const {
    return {area_.left() + (static_cast<qreal>(slot) * pitch_), area_.top(), pitch_ - kRecordGap,
            area_.height()};
}

} // namespace lab
