#include "gui/lesson/course_cards.h"

#include "gui/export/fitted_chart.h"
#include "gui/export/slide.h"
#include "gui/views/registry.h"

#include <QFont>
#include <QRectF>
#include <QSizeF>
#include <QString>
#include <QStyle>

#include <algorithm>

namespace lab {

namespace {

constexpr QSize kPictureSize(960, 400);

bool isChapterHeading(const QModelIndex& index) {
    return !index.data(CourseCards::kKindRole).isValid();
}

void paintCardPicture(Canvas& canvas, const QRectF& area, const QImage& picture) {
    if (picture.isNull()) {
        canvas.box(area, theme::backdrop(), 6);
        return;
    }
    // Scale the image first: the painter's own scaling would skip pixels.
    const QSizeF pixels = area.size() * canvas.painter().device()->devicePixelRatio();
    canvas.painter().drawImage(
        area, picture.scaled(pixels.toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace

QImage CourseCards::pictureOf(const ViewType* view, const ChartData& data) {
    QImage picture(kPictureSize, QImage::Format_ARGB32_Premultiplied);
    picture.fill(theme::paper());
    QPainter painter(&picture);
    Canvas canvas(painter);
    paintFitted(canvas, picture.rect().adjusted(6, 6, -6, -6), Views::chartOf(view), data);
    painter.end();
    return picture;
}

QSize CourseCards::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    constexpr int kNarrowestCard = 330;
    constexpr int kHeadingHeight = 52;
    constexpr int kTextHeight = 136;
    const int room = list_->viewport()->width() - 2;
    const int width = room / std::max(room / kNarrowestCard, 1);
    return isChapterHeading(index)
               ? QSize(room, kHeadingHeight)
               : QSize(width, (width * kPictureSize.height() / kPictureSize.width()) + kTextHeight);
}

void CourseCards::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    Canvas canvas(*painter);
    const QString title = index.data().toString();
    if (isChapterHeading(index)) {
        canvas.text(QRectF(option.rect).adjusted(8, 16, -8, 0), title,
                    {.size = 22, .weight = QFont::DemiBold});
        return;
    }
    QRectF card = QRectF(option.rect).adjusted(7, 7, -7, -7);
    const bool isPicked = option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver);
    canvas.box(card, theme::paper(), 8);
    canvas.outline(card, isPicked ? theme::ink() : theme::rule(), 8, isPicked ? 2 : 1);
    card.adjust(12, 10, -12, -8);
    paintCardPicture(canvas, takeTop(card, card.width() * kPictureSize.height() / kPictureSize.width()),
                     index.data(kPictureRole).value<QImage>());
    takeTop(card, 6);

    QRectF line = takeTop(card, 24);
    canvas.text(line, index.data(kKindRole).toString(), {.color = theme::muted()});
    if (const QString progress = index.data(kProgressRole).toString(); !progress.isEmpty()) {
        const TextStyle style{.weight = QFont::DemiBold, .align = Qt::AlignHCenter};
        const QRectF badge = takeRight(line, style.widthOf(progress) + 24);
        canvas.box(badge, index.data(kDoneRole).toBool() ? theme::live() : theme::backdrop(), 6);
        canvas.text(badge, progress, style);
    }
    canvas.text(takeTop(card, 28), title,
                TextStyle{.size = 18, .weight = QFont::DemiBold}.fittedTo(title, card.width(), 13));
    canvas.paragraph(card, index.data(kSummaryRole).toString(), {.color = theme::muted()});
}

} // namespace lab
