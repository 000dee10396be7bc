#include "gui/lesson/course_page.h"

#include "gui/export/fitted_chart.h"
#include "gui/export/slide.h"
#include "gui/lesson/course_record.h"
#include "gui/theme/widgets.h"
#include "gui/views/registry.h"
#include "models/lesson/course.h"
#include "models/session/background_job.h"
#include "models/text/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>
#include <QStyledItemDelegate>

namespace lab {

namespace {

constexpr int kIdRole = Qt::UserRole;
constexpr int kPictureRole = Qt::UserRole + 1;
constexpr int kDoneRole = Qt::UserRole + 2;
constexpr int kSummaryRole = Qt::AccessibleDescriptionRole;
constexpr QSize kPictureSize(960, 400);
constexpr int kCardTextHeight = 136;

QImage pictureOf(const SharedLesson& lesson, const Progress& progress) {
    const Playthrough playthrough(lesson, std::nullopt, progress);
    const Scene& scene = playthrough.scene(lesson->picture);
    QImage picture(kPictureSize, QImage::Format_ARGB32_Premultiplied);
    picture.fill(theme::paper());
    QPainter painter(&picture);
    Canvas canvas(painter);
    paintFitted(canvas, picture.rect().adjusted(6, 6, -6, -6), Views::chartOf(scene.view), scene.data);
    painter.end();
    return picture;
}

class CardDelegate : public QStyledItemDelegate {
public:
    explicit CardDelegate(QListWidget* list) : QStyledItemDelegate(list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return list_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        Canvas canvas(*painter);
        QRectF card = QRectF(option.rect).adjusted(7, 7, -7, -7);
        const bool isPicked = option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver);
        canvas.box(card, theme::paper(), 8);
        canvas.outline(card, isPicked ? theme::ink() : theme::rule(), 8, isPicked ? 2 : 1);
        card.adjust(12, 10, -12, -8);
        paintPicture(canvas, takeTop(card, card.width() * kPictureSize.height() / kPictureSize.width()),
                     index.data(kPictureRole).value<QImage>());
        takeTop(card, 6);
        QRectF line = takeTop(card, 24);
        canvas.text(line, filled(CoursePage::tr("Lesson %1"), index.row() + 1), {.color = theme::muted()});
        if (index.data(kDoneRole).toBool()) {
            const QRectF badge = takeRight(line, 84);
            canvas.box(badge, theme::live(), 6);
            canvas.text(badge, CoursePage::tr("✓ Done"),
                        {.weight = QFont::DemiBold, .align = Qt::AlignHCenter});
        }
        const QString title = index.data().toString();
        canvas.text(takeTop(card, 28), title,
                    TextStyle{.size = 18, .weight = QFont::DemiBold}.fittedTo(title, card.width(), 13));
        canvas.paragraph(card, index.data(kSummaryRole).toString(), {.color = theme::muted()});
    }

private:
    static void paintPicture(Canvas& canvas, const QRectF& area, const QImage& picture) {
        if (picture.isNull()) {
            canvas.box(area, theme::backdrop(), 6);
            return;
        }
        // Scale the image first: the painter's own scaling would skip pixels.
        const QSizeF pixels = area.size() * canvas.painter().device()->devicePixelRatio();
        canvas.painter().drawImage(
            area, picture.scaled(pixels.toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }

    QListWidget* list_;
};

} // namespace

CoursePage::CoursePage()
    : tally_(makeLabel({}, "muted")),
      forget_(new QPushButton(tr("Clear the ticks"))),
      cards_(new QListWidget) {
    cards_->setAccessibleName(tr("Lessons"));
    cards_->setProperty("role", "cards");
    cards_->setViewMode(QListView::IconMode);
    cards_->setMovement(QListView::Static);
    cards_->setResizeMode(QListView::Adjust);
    cards_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    cards_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    cards_->setItemDelegate(new CardDelegate(cards_));
    cards_->viewport()->setCursor(Qt::PointingHandCursor);
    cards_->viewport()->setAttribute(Qt::WA_Hover);
    cards_->viewport()->installEventFilter(this);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 8, 0);
    column->addLayout(makeHead());
    column->addWidget(cards_, 1);
    setFocusProxy(cards_);

    const auto choose = [this](const QListWidgetItem* card) {
        // A click may count as an activation too, by which time the page has gone.
        if (isVisible()) {
            emit lessonChosen(card->data(kIdRole).toString());
        }
    };
    connect(cards_, &QListWidget::itemClicked, this, choose);
    connect(cards_, &QListWidget::itemActivated, this, choose);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &CoursePage::closeRequested);
}

/// The lessons are read only once they are wanted, which keeps the launch quick.
void CoursePage::showEvent(QShowEvent* /*event*/) {
    if (cards_->count() == 0) {
        for (const QString& id : Course::ids()) {
            addLesson(id);
        }
    }
    showWhatIsDone();
}

bool CoursePage::eventFilter(QObject* watched, QEvent* event) {
    constexpr int kNarrowestCard = 330;
    if (event->type() == QEvent::Resize) {
        const int room = cards_->viewport()->width() - 1;
        const int width = room / std::max(room / kNarrowestCard, 1);
        cards_->setGridSize(
            {width, (width * kPictureSize.height() / kPictureSize.width()) + kCardTextHeight});
    }
    return QWidget::eventFilter(watched, event);
}

QLayout* CoursePage::makeHead() {
    auto* back = new QPushButton(tr("Back to the lab"));
    connect(back, &QPushButton::clicked, this, &CoursePage::closeRequested);
    connect(forget_, &QPushButton::clicked, this, [this] {
        forgetLessonsDone();
        showWhatIsDone();
    });
    auto* head = new QHBoxLayout;
    head->setContentsMargins(8, 0, 16, 0);
    head->setSpacing(14);
    head->addWidget(makeLabel(tr("A course in Kafka"), "clock"));
    head->addWidget(tally_, 1);
    head->addWidget(forget_);
    head->addWidget(back);
    return head;
}

void CoursePage::addLesson(const QString& id) {
    const SharedLesson lesson = Course::lesson(id);
    auto* card = new QListWidgetItem(lesson->title.current(), cards_);
    card->setData(kIdRole, id);
    card->setData(kSummaryRole, lesson->summary.current());
    const auto picture = std::make_shared<QImage>();
    const auto* job = new BackgroundJob(
        [lesson, picture](const Progress& progress) { *picture = pictureOf(lesson, progress); }, this,
        BackgroundJob::Urgency::CanWait);
    connect(job, &BackgroundJob::finished, this, [card, picture] { card->setData(kPictureRole, *picture); });
}

void CoursePage::showWhatIsDone() {
    int done = 0;
    // Go backwards, so that the first unfinished lesson ends up as the current row.
    for (int row = cards_->count() - 1; row >= 0; --row) {
        const bool isDone = isLessonDone(cards_->item(row)->data(kIdRole).toString());
        cards_->item(row)->setData(kDoneRole, isDone);
        if (isDone) {
            ++done;
        } else {
            cards_->setCurrentRow(row);
        }
    }
    tally_->setText(
        filled(tr("%1 of %2 lessons done. Each takes a few minutes, and they can be taken in any order."),
               done, cards_->count()));
    forget_->setVisible(done > 0);
}

} // namespace lab
