#include "gui/lesson/course_page.h"

#include "gui/lesson/course_cards.h"
#include "gui/lesson/course_record.h"
#include "gui/theme/widgets.h"
#include "models/lesson/playthrough.h"
#include "models/session/background_job.h"
#include "models/text/words.h"

#include <QAbstractItemView>
#include <QDir>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QListView>
#include <QPersistentModelIndex>
#include <QShortcut>
#include <QSizePolicy>
#include <QStringList>
#include <QVBoxLayout>

#include <memory>
#include <optional>
#include <utility>
#include <variant>

namespace lab {

CoursePage::CoursePage()
    : tally_(makeLabel({}, "muted")),
      save_(new QPushButton(tr("Save my homework…"))),
      forget_(new QPushButton(tr("Clear my record…"))),
      cards_(new QListWidget) {
    cards_->setAccessibleName(tr("Lessons"));
    cards_->setProperty("role", "cards");
    cards_->setViewMode(QListView::IconMode);
    cards_->setMovement(QListView::Static);
    cards_->setResizeMode(QListView::Adjust);
    cards_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    cards_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    cards_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    cards_->setItemDelegate(new CourseCards(cards_));
    cards_->viewport()->setCursor(Qt::PointingHandCursor);
    cards_->viewport()->setAttribute(Qt::WA_Hover);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 8, 0);
    column->addLayout(makeHead());
    column->addWidget(cards_, 1);
    setFocusProxy(cards_);

    const auto choose = [this](const QListWidgetItem* card) {
        // A click may count as an activation too, by which time the page has gone.
        if (isVisible() && items_.contains(cards_->row(card))) {
            emit chosen(Course::Item(items_.at(cards_->row(card))));
        }
    };
    connect(cards_, &QListWidget::itemClicked, this, choose);
    connect(cards_, &QListWidget::itemActivated, this, choose);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &CoursePage::closeRequested);
}

void CoursePage::reload() {
    if (cards_->count() == 0) {
        addChapters();
        builtInRows_ = cards_->count();
    }
    while (cards_->count() > builtInRows_) {
        items_.erase(cards_->count() - 1);
        delete cards_->item(cards_->count() - 1);
    }
    addOwnFolder();
    showProgress();
}

/// The lessons are read only once they are wanted, which keeps the launch quick.
void CoursePage::showEvent(QShowEvent* /*event*/) {
    reload();
}

QLayout* CoursePage::makeHead() {
    auto* back = new QPushButton(tr("Back to the lab"));
    connect(back, &QPushButton::clicked, this, &CoursePage::closeRequested);
    connect(save_, &QPushButton::clicked, this, &CoursePage::homeworkRequested);
    connect(forget_, &QPushButton::clicked, this, [this] {
        if (confirm(this, tr("Clear my record"),
                    tr("Forget all predictions, solutions and ticks on this computer?"))) {
            CourseRecord::forget();
            showProgress();
        }
    });
    tally_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* head = new QHBoxLayout;
    head->setContentsMargins(8, 0, 16, 0);
    head->setSpacing(14);
    head->addWidget(makeLabel(tr("A course in Kafka"), "clock"));
    head->addWidget(tally_, 1);
    for (QPushButton* button : {save_, forget_, back}) {
        head->addWidget(button);
    }
    return head;
}

void CoursePage::addChapters() {
    int chapters = 0;
    int lessons = 0;
    for (const Course::Chapter& chapter : Course::chapters()) {
        addHeading(filled(tr("Chapter %1 · %2"), ++chapters, chapter.title.current()));
        for (const QString& id : chapter.lessons) {
            add(Course::lesson(id), filled(tr("Lesson %1"), ++lessons));
        }
        for (const QString& id : chapter.challenges) {
            add(Course::challenge(id));
        }
    }
}

void CoursePage::addOwnFolder() {
    constexpr qsizetype kMostFiles = 100;
    const QString folder = CourseRecord::ownFolder();
    if (folder.isEmpty()) {
        return;
    }
    const QStringList paths = Course::filesIn(folder);
    const QString name = QDir(folder).dirName();
    addHeading(paths.isEmpty() ? filled(tr("Your own lessons · none in %1"), name)
               : paths.size() > kMostFiles
                   ? filled(tr("Your own lessons · the first %1 files in %2"), kMostFiles, name)
                   : filled(tr("Your own lessons · %1"), name));
    for (const QString& path : paths.mid(0, kMostFiles)) {
        try {
            const Course::Item item = Course::open(path);
            if (const auto* lesson = std::get_if<SharedLesson>(&item)) {
                add(*lesson, tr("Lesson"));
            } else if (const auto* challenge = std::get_if<SharedChallenge>(&item)) {
                add(*challenge);
            }
        } catch (const InputError& error) {
            addCard(tr("Cannot be opened"), QFileInfo(path).fileName(), error.diagnostic().describe({}));
        }
    }
}

void CoursePage::addHeading(const QString& title) {
    auto* heading = new QListWidgetItem(title, cards_);
    heading->setFlags(Qt::NoItemFlags);
}

QListWidgetItem* CoursePage::addCard(const QString& kind, const QString& title, const QString& summary) {
    auto* card = new QListWidgetItem(title, cards_);
    card->setData(CourseCards::kKindRole, kind);
    card->setData(CourseCards::kSummaryRole, summary);
    card->setToolTip(plainToolTip(summary));
    return card;
}

void CoursePage::add(const SharedLesson& lesson, const QString& kind) {
    items_[cards_->count()] = lesson;
    const QListWidgetItem* card = addCard(kind, lesson->title.current(),
                                          lesson->summary.isEmpty() ? QString() : lesson->summary.current());
    drawPicture(card, [lesson](const Progress& progress) {
        const Playthrough playthrough(lesson, std::nullopt, progress);
        const Scene& scene = playthrough.scene(lesson->picture);
        return CourseCards::pictureOf(scene.view, scene.data);
    });
}

void CoursePage::add(const SharedChallenge& challenge) {
    items_[cards_->count()] = challenge;
    const QListWidgetItem* card =
        addCard(tr("★ Challenge"), challenge->title.current(),
                (challenge->summary.isEmpty() ? challenge->task : challenge->summary).current());
    drawPicture(card, [challenge](const Progress& progress) {
        const Scenario start = challenge->scenarioWith({});
        return CourseCards::pictureOf(challenge->view,
                                      {.snapshot = snapshotAt(start, kStart + start.duration, progress)});
    });
}

void CoursePage::drawPicture(const QListWidgetItem* card,
                             const std::function<QImage(const Progress& progress)>& draw) {
    const auto picture = std::make_shared<QImage>();
    auto* job = new BackgroundJob([draw, picture](const Progress& progress) { *picture = draw(progress); },
                                  this, PoolPriority::Low);
    // The card may be gone by the time that its picture is ready.
    const QPersistentModelIndex index = cards_->indexFromItem(card);
    connect(job, &BackgroundJob::finished, this, [this, job, index, picture] {
        if (index.isValid()) {
            cards_->model()->setData(index, *picture, CourseCards::kPictureRole);
        }
        job->deleteLater();
    });
}

void CoursePage::showProgress() {
    int done = 0;
    std::optional<int> firstUnfinished;
    for (const auto& [row, item] : items_) {
        const auto* lesson = std::get_if<SharedLesson>(&item);
        const bool isDone = CourseRecord::isDone(
            lesson != nullptr ? Course::idOf(**lesson) : Course::idOf(*std::get<SharedChallenge>(item)));
        const std::size_t answered = lesson != nullptr ? CourseRecord::questionsAnswered(**lesson) : 0;
        QString progress;
        // A tick from before predictions were kept earns no marks.
        if (lesson != nullptr && (isDone ? std::cmp_less(answered, (*lesson)->questions()) : answered > 0)) {
            progress =
                (isDone ? "✓ " : "") + filled(tr("%1 of %2 answered"), answered, (*lesson)->questions());
        } else if (isDone) {
            progress = tr("✓ Done");
        }
        done += isDone ? 1 : 0;
        cards_->item(row)->setData(CourseCards::kDoneRole, isDone);
        cards_->item(row)->setData(CourseCards::kProgressRole, progress);
        if (!isDone && !firstUnfinished) {
            firstUnfinished = row;
        }
    }
    cards_->setCurrentRow(firstUnfinished.value_or(items_.begin()->first));
    tally_->setText(filled(tr("%1 of %2 done, in the suggested order."), done, items_.size()));
    save_->setVisible(!CourseRecord::isEmpty());
    forget_->setVisible(!CourseRecord::isEmpty());
}

} // namespace lab
