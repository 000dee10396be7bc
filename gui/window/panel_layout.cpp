#include "gui/window/panel_layout.h"

#include "gui/theme/widgets.h"
#include "gui/window/view_rail.h"
#include "gui/window/view_tabs.h"

#include <QAction>
#include <QSplitter>
#include <QVBoxLayout>

namespace lab {

namespace {

constexpr int kGutter = 8;

QWidget* inPanel(QWidget* contents, QMargins margins) {
    auto* layout = new QVBoxLayout;
    layout->setContentsMargins(margins);
    layout->addWidget(contents);
    return makePanel(layout);
}

QSplitter* split(Qt::Orientation orientation, QWidget* first, QWidget* second) {
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(kGutter);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    return splitter;
}

} // namespace

PanelLayout::PanelLayout(const Contents& contents, Choices& choices)
    : tabs_(*contents.tabs),
      choices_(choices),
      timelineAction_(makeToggle(tr("&Timeline"), Qt::CTRL | Qt::Key_T,
                                 [this](bool isOn) { chooseBottom(false, isOn); })),
      consolesAction_(
          makeToggle(tr("&Consoles"), Qt::CTRL | Qt::Key_U, [this](bool isOn) { chooseBottom(true, isOn); })),
      storyAction_(makeToggle(tr("&Narration"), Qt::CTRL | Qt::Key_I,
                              [this](bool isOn) { choices_.hasStory = isOn; })),
      railAction_(makeToggle(tr("List of &views"), Qt::CTRL | Qt::Key_Backslash,
                             [this](bool isOn) { choices_.hasRail = isOn; })),
      rail_(new ViewRail(tabs_, {timelineAction_, consolesAction_, storyAction_})),
      storyPanel_(inPanel(contents.story, {})),
      lessonPanel_(inPanel(contents.lesson, {})),
      timelinePanel_(inPanel(contents.timeline, {14, 4, 4, 3})),
      consolesPanel_(inPanel(contents.consoles, {5, 5, 5, 5})),
      upper_(split(Qt::Horizontal, inPanel(&tabs_, {2, 2, 2, 4}), storyPanel_)) {
    // Left to itself it would ask for its widest page, even beside the story that such a page hides.
    tabs_.setMinimumSize(540, 200);
    contents.story->setMinimumWidth(272);

    auto* bottom = new QWidget;
    auto* either = new QVBoxLayout(bottom);
    either->setContentsMargins({});
    either->addWidget(timelinePanel_);
    either->addWidget(consolesPanel_);
    bottom->setMinimumHeight(150);
    rows_ = split(Qt::Vertical, upper_, bottom);
    QSplitter* columns = split(Qt::Horizontal, rows_, lessonPanel_);
    columns->setSizes({940, 360});

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kGutter, kGutter, kGutter, kGutter);
    row->setSpacing(kGutter);
    row->addWidget(rail_);
    row->addWidget(columns, 1);

    connect(&tabs_, &QTabWidget::currentChanged, this, &PanelLayout::arrange);
    connect(rows_, &QSplitter::splitterMoved, this, [this] {
        draggedShares_[tabs_.currentIndex()] = static_cast<double>(rows_->sizes().back()) / rows_->height();
    });
    connect(upper_, &QSplitter::splitterMoved, this, [this] { hasDraggedStory_ = true; });
    arrange();
}

void PanelLayout::setHasLessonStep(bool hasStep) {
    if (std::exchange(hasLessonStep_, hasStep) != hasStep) {
        arrange();
    }
}

void PanelLayout::setHasNote(bool hasNote) {
    if (std::exchange(hasNote_, hasNote) != hasNote) {
        arrange();
    }
}

void PanelLayout::setConsolesPossible(bool arePossible) {
    if (consolesAction_->isEnabled() != arePossible) {
        consolesAction_->setEnabled(arePossible);
        arrange();
    }
}

void PanelLayout::showConsoles() {
    chooseBottom(true, true);
    arrange();
}

void PanelLayout::resizeEvent(QResizeEvent* /*event*/) {
    shareRoom();
}

QAction* PanelLayout::makeToggle(const QString& text, const QKeySequence& shortcut,
                                 const std::function<void(bool isOn)>& choose) {
    auto* action = new QAction(text, this);
    action->setIconText(withoutMnemonic(text));
    action->setCheckable(true);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, [this, choose](bool isOn) {
        choose(isOn);
        arrange();
    });
    return action;
}

void PanelLayout::chooseBottom(bool hasConsoles, bool isOn) {
    choices_.hasConsoles = hasConsoles && isOn;
    choices_.isBottomOpen[tabs_.currentIndex()] = isOn;
}

void PanelLayout::arrange() {
    const TabKind& tab = tabs_.kindOnTop();
    const auto chosen = choices_.isBottomOpen.find(tabs_.currentIndex());
    // The text of a lesson may speak of the timeline beside any view.
    const bool isOpen = chosen != choices_.isBottomOpen.end()
                            ? chosen->second
                            : tab.timeline != TabKind::Timeline::Folded || hasLessonStep_;
    const bool hasConsoles = choices_.hasConsoles && consolesAction_->isEnabled();
    timelinePanel_->setVisible(!hasConsoles);
    consolesPanel_->setVisible(hasConsoles);
    rows_->widget(1)->setVisible(isOpen);
    timelineAction_->setChecked(isOpen && !hasConsoles);
    consolesAction_->setChecked(isOpen && hasConsoles);

    const bool mayHaveStory = !hasLessonStep_ && !tab.isWide;
    storyPanel_->setVisible(hasNote_ || (mayHaveStory && choices_.hasStory));
    storyAction_->setEnabled(mayHaveStory);
    storyAction_->setChecked(mayHaveStory && choices_.hasStory);
    lessonPanel_->setVisible(hasLessonStep_);
    rail_->setVisible(choices_.hasRail);
    railAction_->setChecked(choices_.hasRail);
    shareRoom();
}

void PanelLayout::shareRoom() {
    // Even a low timeline has room for a name on each of seven lanes.
    constexpr int kLowBottom = 205;
    const int height = this->height() - (2 * kGutter);
    const TabKind& tab = tabs_.kindOnTop();
    int bottom = tab.timeline == TabKind::Timeline::Usual
                     ? height * 38 / 100
                     : std::clamp(height * 27 / 100, std::min(kLowBottom, height / 3), height);
    if (const auto dragged = draggedShares_.find(tabs_.currentIndex()); dragged != draggedShares_.end()) {
        bottom = qRound(dragged->second * height);
    }
    rows_->setSizes({height - bottom - kGutter, bottom});
    if (!hasDraggedStory_) {
        const int story = width() * 22 / 100;
        upper_->setSizes({width() - rail_->width() - story, story});
    }
}

} // namespace lab
