#include "gui/window/story_panel.h"

#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "models/story/narration.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QRegularExpression>
#include <QStyledItemDelegate>

namespace lab {

namespace {

/// Lets the names of settings and errors that are wider than the panel break, and keeps "/controller" whole.
QString breakable(QString text) {
    static const QRegularExpression longName(R"((\([a-z.]{14,}?\.(?=[a-z.]{14,}\))|[A-Z]_))");
    return text.replace(longName, "\\1\u200B").replace(" /", " /\u2060");
}

/// The time in a column of its own, and the text wrapped beside it.
class EventDelegate : public QStyledItemDelegate {
public:
    explicit EventDelegate(QListView* list) : QStyledItemDelegate(list), list_(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->setFont(option.font);
        painter->setPen(theme::kMuted);
        painter->drawText(option.rect, Qt::AlignTop, index.data(EventListModel::kTimeRole).toString());
        painter->setPen(index.data(EventListModel::kTroubleRole).toBool() ? theme::kTrouble : theme::kInk);
        painter->drawText(option.rect.adjusted(timeWidth(option, index), 0, 0, 0), Qt::TextWordWrap,
                          breakable(index.data().toString()));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = list_->viewport()->width();
        const QRect room(0, 0, width - timeWidth(option, index), 0);
        return {width,
                option.fontMetrics.boundingRect(room, Qt::TextWordWrap, breakable(index.data().toString()))
                        .height() +
                    6};
    }

private:
    static int timeWidth(const QStyleOptionViewItem& option, const QModelIndex& index) {
        const qsizetype characters = index.data(EventListModel::kTimeRole).toString().size();
        return static_cast<int>(characters) * option.fontMetrics.horizontalAdvance('0');
    }

    QListView* list_;
};

} // namespace

StoryPanel::StoryPanel()
    : narration_(makeParagraph({}, "story")),
      notice_(makeParagraph({}, "notice")),
      filter_(makeComboBox(tr("Kind of events"))),
      search_(new QLineEdit),
      events_(new EventListModel(this)) {
    narration_->setObjectName("narration");
    narration_->setMinimumHeight(128);
    notice_->hide();
    noticeTimer_.setSingleShot(true);
    // In the order of EventFilter.
    filter_->addItems({tr("Key events"), tr("All events"), tr("Commits"), tr("Trouble")});
    filter_->setToolTip(tr("Which events are listed, and where Next event stops"));
    search_->setPlaceholderText(tr("Filter, such as C0"));
    search_->setAccessibleName(tr("Filter events by text"));

    auto* list = new QListView;
    list->setAccessibleName(tr("Events"));
    list->setModel(events_);
    list->setItemDelegate(new EventDelegate(list));
    // Makes the list measure its rows again when its width changes, as when the scroll bar appears.
    list->setWordWrap(true);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setMinimumHeight(60);

    auto* filters = new QHBoxLayout;
    filters->addWidget(filter_);
    filters->addWidget(search_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 12, 8);
    column->setSpacing(8);
    column->addWidget(makeLabel(tr("What is happening"), "heading"));
    column->addWidget(narration_);
    column->addWidget(notice_);
    column->addLayout(filters);
    column->addWidget(list, 1);

    connect(&noticeTimer_, &QTimer::timeout, notice_, &QWidget::hide);
    connect(filter_, &QComboBox::currentIndexChanged, this, &StoryPanel::applyFilter);
    connect(search_, &QLineEdit::textChanged, this, &StoryPanel::applyFilter);
}

void StoryPanel::display(const GroupFocus& focus, bool isAboutCluster) {
    narration_->setText(breakable(isAboutCluster ? Narration::ofCluster(*focus.snapshot)
                                                 : Narration::of(*focus.snapshot, *focus.group)));
    events_->display(focus);
}

void StoryPanel::notify(const QString& message) {
    notice_->setText(message);
    notice_->show();
    noticeTimer_.start(std::chrono::seconds(8));
}

EventFilter StoryPanel::filter() const {
    return static_cast<EventFilter>(filter_->currentIndex());
}

void StoryPanel::applyFilter() {
    events_->setFilter(filter(), search_->text());
}

} // namespace lab
