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
                                 [this](bool isOn) { chooseBottom(Bottom::Timeline, isOn); })),
      consolesAction_(makeToggle(tr("&Consoles"), Qt::CTRL | Qt::Key_U,
                                 [this](bool isOn) { chooseBottom(Bottom::Consoles, isOn); })),
      terminalAction_(makeToggle(tr("T&erminal"), Qt::CTRL | Qt::Key_QuoteLeft,
                                 [this](bool isOn) { chooseBottom(Bottom::Terminal, isOn); })),
      storyAction_(makeToggle(tr("&Narration"), Qt::CTRL | Qt::Key_I,
                              [this](bool isOn) { choices_.hasStory = isOn; })),
      railAction_(makeToggle(tr("List of &views"), Qt::CTRL | Qt::Key_Backslash,
                             [this](bool isOn) { choices_.hasRail = isOn; })),
      rail_(new ViewRail(tabs_, {timelineAction_, consolesAction_, terminalAction_, storyAction_})),
      storyPanel_(inPanel(contents.story, {})),
      lessonPanel_(inPanel(contents.lesson, {})),
      challengePanel_(inPanel(contents.challenge, {})),
      timelinePanel_(inPanel(contents.timeline, {14, 4, 4, 3})),
      consolesPanel_(inPanel(contents.consoles, {5, 5, 5, 5})),
      terminalPanel_(inPanel(contents.terminal, {5, 5, 5, 5})),
      upper_(split(Qt::Horizontal, inPanel(&tabs_, {2, 2, 2, 4}), storyPanel_)) {
    // Left to itself it would ask for its widest page, even beside the story that such a page hides.
    tabs_.setMinimumSize(540, 200);
    contents.story->setMinimumWidth(272);

    auto* bottom = new QWidget;
    auto* either = new QVBoxLayout(bottom);
    either->setContentsMargins({});
    either->addWidget(timelinePanel_);
    either->addWidget(consolesPanel_);
    either->addWidget(terminalPanel_);
    bottom->setMinimumHeight(150);
    rows_ = split(Qt::Vertical, upper_, bottom);
    QSplitter* columns = split(Qt::Horizontal, rows_, lessonPanel_);
    columns->addWidget(challengePanel_);
    columns->setSizes({940, 360, 360});

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kGutter, kGutter, kGutter, kGutter);
    row->setSpacing(kGutter);
    row->addWidget(rail_);
    row->addWidget(columns, 1);

    connect(terminalAction_, &QAction::triggered, this, [terminal = contents.terminal](bool isOn) {
        if (isOn) {
            terminal->setFocus();
        }
    });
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

void PanelLayout::setHasChallenge(bool hasChallenge) {
    if (std::exchange(hasChallenge_, hasChallenge) != hasChallenge) {
        arrange();
    }
}

void PanelLayout::setHasNote(bool hasNote) {
    if (std::exchange(hasNote_, hasNote) != hasNote) {
        arrange();
    }
}

void PanelLayout::setSimulated(bool isSimulated) {
    if (consolesAction_->isEnabled() != isSimulated) {
        consolesAction_->setEnabled(isSimulated);
        terminalAction_->setEnabled(isSimulated);
        arrange();
    }
}

void PanelLayout::showBottom(Bottom bottom) {
    chooseBottom(bottom, true);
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

void PanelLayout::chooseBottom(Bottom bottom, bool isOn) {
    choices_.bottom = isOn ? bottom : Bottom::Timeline;
    choices_.isBottomOpen[tabs_.currentIndex()] = isOn;
}

void PanelLayout::arrange() {
    const TabKind& tab = tabs_.kindOnTop();
    const auto chosen = choices_.isBottomOpen.find(tabs_.currentIndex());
    const Bottom bottom = consolesAction_->isEnabled() ? choices_.bottom : Bottom::Timeline;
    // The text of a lesson may speak of the timeline beside any view, and any view may answer a command.
    const bool isUsuallyOpen = tab.timeline != TabKind::Timeline::Folded || hasLessonStep_;
    const bool isOpen = bottom == Bottom::Terminal ||
                        (chosen != choices_.isBottomOpen.end() ? chosen->second : isUsuallyOpen);
    // Qt would pass the focus on to the next button, such as Kill, and Space would then press that.
    if (QWidget* focused = window()->focusWidget();
        bottom != Bottom::Terminal && terminalPanel_->isAncestorOf(focused)) {
        focused->clearFocus();
    }
    timelinePanel_->setVisible(bottom == Bottom::Timeline);
    consolesPanel_->setVisible(bottom == Bottom::Consoles);
    terminalPanel_->setVisible(bottom == Bottom::Terminal);
    rows_->widget(1)->setVisible(isOpen);
    timelineAction_->setChecked(isOpen && bottom == Bottom::Timeline);
    consolesAction_->setChecked(isOpen && bottom == Bottom::Consoles);
    terminalAction_->setChecked(bottom == Bottom::Terminal);

    const bool mayHaveStory = !hasLessonStep_ && !hasChallenge_ && !tab.isWide;
    storyPanel_->setVisible(hasNote_ || (mayHaveStory && choices_.hasStory));
    storyAction_->setEnabled(mayHaveStory);
    storyAction_->setChecked(mayHaveStory && choices_.hasStory);
    lessonPanel_->setVisible(hasLessonStep_);
    challengePanel_->setVisible(hasChallenge_);
    rail_->setVisible(choices_.hasRail);
    railAction_->setChecked(choices_.hasRail);
    shareRoom();
}

void PanelLayout::shareRoom() {
    // Even a low timeline has room for a name on each of seven lanes.
    constexpr int kLowBottom = 205;
    const int height = this->height() - (2 * kGutter);
    const TabKind& tab = tabs_.kindOnTop();
    int bottom = tab.timeline == TabKind::Timeline::Usual || terminalAction_->isChecked()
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
