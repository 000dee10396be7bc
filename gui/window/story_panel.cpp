#include "gui/window/story_panel.h"

#include "gui/theme/widgets.h"
#include "gui/window/event_delegate.h"

#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>

namespace lab {

StoryPanel::StoryPanel(QWidget* findings)
    : heading_(makeLabel(tr("What is happening"), "heading")),
      narration_(makeParagraph({}, "story")),
      narrationArea_(new QScrollArea),
      findings_(findings),
      notice_(makeParagraph({}, "notice")),
      filter_(makeComboBox(tr("Kind of events"))),
      search_(new QLineEdit),
      events_(new EventListModel(this)),
      list_(makeList()),
      noteHeading_(makeLabel({}, "heading")),
      noteText_(new QPlainTextEdit),
      note_(makeNote()) {
    narration_->setObjectName("narration");
    narration_->setAlignment(Qt::AlignTop);
    narrationArea_->setWidget(narration_);
    narrationArea_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    narrationArea_->setFocusPolicy(Qt::NoFocus);
    notice_->setParent(this);
    notice_->hide();
    noticeTimer_.setSingleShot(true);
    // In the order of EventFilter.
    filter_->addItems({tr("Key events"), tr("All events"), tr("Commits"), tr("Trouble")});
    filter_->setToolTip(tr("Which events are listed, and where Next event stops"));
    search_->setPlaceholderText(tr("Filter"));
    search_->setToolTip(tr("List only the events with this text, such as C0"));
    search_->setAccessibleName(tr("Filter events by text"));

    auto* filters = new QHBoxLayout;
    filters->addWidget(filter_);
    filters->addWidget(search_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 12, 8);
    column->setSpacing(8);
    column->addWidget(heading_);
    column->addWidget(narrationArea_, 1000);
    column->addWidget(note_, 4);
    column->addWidget(findings);
    findings->hide();
    column->addLayout(filters);
    column->addWidget(list_, 1);
    column->addStretch();

    connect(&noticeTimer_, &QTimer::timeout, notice_, &QWidget::hide);
    connect(filter_, &QComboBox::currentIndexChanged, this, &StoryPanel::applyFilter);
    connect(search_, &QLineEdit::textChanged, this, &StoryPanel::applyFilter);
}

void StoryPanel::display(const QString& narration) {
    const QString text = breakable(narration);
    if (text != narration_->text()) {
        narration_->setText(text);
        fitNarration();
    }
}

/// The narration takes what it needs from the events. It scrolls only when they have gone altogether.
void StoryPanel::fitNarration() {
    // Most narrations fit into this, so the events below seldom move.
    constexpr int kUsualHeight = 128;
    // The scroll bar's room is always left free, so the lines break alike with and without it.
    const int width =
        layout()->contentsRect().width() - narrationArea_->verticalScrollBar()->sizeHint().width();
    narration_->resize(width, narration_->heightForWidth(width));
    narrationArea_->setMaximumHeight(std::max(narration_->height(), kUsualHeight));
    const int spare = roomForEvents() - list_->minimumHeight();
    list_->setVisible(spare >= 0);
    for (QWidget* part : std::initializer_list<QWidget*>{filter_, search_}) {
        part->setVisible(spare >= filter_->sizeHint().height() + layout()->spacing());
    }
}

int StoryPanel::roomForEvents() const {
    if (!note_->isHidden()) {
        // A long note, such as the story of a record or a list of assumptions, needs their room too.
        constexpr qsizetype kLinesOfLongNote = 8;
        const QString text = noteText_->toPlainText();
        return text.count('\n') < kLinesOfLongNote && !text.contains("\n- ") ? height() : 0;
    }
    if (findings_->isHidden()) {
        return height();
    }
    const QRect room = layout()->contentsRect();
    const int card = std::max(findings_->heightForWidth(room.width()), findings_->minimumSizeHint().height());
    const int story = heading_->sizeHint().height() + narration_->height() + card;
    return room.height() - story - (3 * layout()->spacing());
}

void StoryPanel::displayEvents(const GroupFocus& frontier, Instant now) {
    const int presentRow = events_->presentRow();
    QScrollBar* bar = list_->verticalScrollBar();
    const QPersistentModelIndex beingRead = bar->value() > 0 ? list_->indexAt({}) : QModelIndex();
    const int top = list_->visualRect(beingRead).top();
    events_->display(frontier, now);
    if (events_->presentRow() != presentRow || events_->presentRow() > 0) {
        scrollToPresent();
    } else if (beingRead.isValid()) {
        // New events come in above, and must not push away the one that the user has scrolled to.
        const int pushedBy = list_->visualRect(beingRead).top() - top;
        bar->setValue(bar->value() + pushedBy);
    }
}

void StoryPanel::scrollToPresent() {
    list_->scrollTo(events_->index(std::min(events_->presentRow(), events_->rowCount() - 1)),
                    QAbstractItemView::PositionAtCenter);
}

void StoryPanel::showNote(const QString& heading, const QString& text) {
    noteHeading_->setText(heading);
    if (noteText_->toPlainText() != text) {
        noteText_->setPlainText(text);
    }
    note_->setVisible(!text.isEmpty());
    narrationArea_->setVisible(text.isEmpty());
    heading_->setVisible(text.isEmpty());
    fitNarration();
}

void StoryPanel::notify(const QString& message) {
    // Lists of addresses, paths and the longest names of settings have no spaces to wrap at, so add some of
    // zero width.
    static const QRegularExpression longSetting(R"(\b([a-z.]{14,}?\.)(?=[a-z.]{18,}))");
    notice_->setText(
        QString(message).replace(',', ",\u200B").replace('/', "/\u200B").replace(longSetting, "\\1\u200B"));
    notice_->setVisible(!message.isEmpty());
    placeNotice();
    noticeTimer_.start(std::chrono::seconds(8));
}

bool StoryPanel::event(QEvent* event) {
    // A finding's card has come, gone or changed its height.
    if (event->type() == QEvent::LayoutRequest) {
        fitNarration();
    }
    return QWidget::event(event);
}

void StoryPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitNarration();
    placeNotice();
}

/// The notice floats over the events for its few seconds. In the layout it would take room from the
/// narration.
void StoryPanel::placeNotice() {
    QRect room = layout()->contentsRect();
    room.setTop(room.bottom() + 1 - notice_->heightForWidth(room.width()));
    notice_->setGeometry(room);
    notice_->raise();
}

EventFilter StoryPanel::filter() const {
    return static_cast<EventFilter>(filter_->currentIndex());
}

QString StoryPanel::narration() const {
    return narration_->text();
}

QWidget* StoryPanel::makeNote() {
    noteHeading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    noteText_->setAccessibleName(tr("Note"));
    noteText_->setProperty("role", "story");
    noteText_->setReadOnly(true);
    noteText_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    noteText_->setFrameShape(QFrame::NoFrame);
    noteText_->setFocusPolicy(Qt::TabFocus);
    noteText_->document()->setDocumentMargin(0);
    auto* close = new QPushButton("×");
    close->setProperty("role", "more");
    close->setAccessibleName(tr("Close the note"));
    close->setFocusPolicy(Qt::TabFocus);
    close->setFixedSize(26, 24);
    connect(close, &QPushButton::clicked, this, &StoryPanel::noteClosed);

    auto* note = new QWidget;
    auto* grid = new QGridLayout(note);
    grid->setContentsMargins({});
    grid->addWidget(noteHeading_, 0, 0);
    grid->addWidget(close, 0, 1);
    grid->addWidget(noteText_, 1, 0, 1, 2);
    note->hide();
    return note;
}

QListView* StoryPanel::makeList() {
    auto* list = new QListView;
    list->setAccessibleName(tr("Events"));
    list->setModel(events_);
    list->setItemDelegate(new EventDelegate(list, *events_));
    // Makes the list measure its rows again when its width changes, as when the scroll bar appears.
    list->setWordWrap(true);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setMinimumHeight(44);
    list->setToolTip(tr("Click an event to go there"));
    const auto choose = [this](const QModelIndex& index) {
        emit eventChosen(events_->timeOf(index));
    };
    connect(list, &QListView::clicked, this, choose);
    connect(list, &QListView::activated, this, choose);
    return list;
}

void StoryPanel::applyFilter() {
    events_->setFilter(filter(), search_->text());
    scrollToPresent();
}

} // namespace lab
