#include "gui/window/transport_bar.h"

#include "gui/theme/widgets.h"
#include "models/scenario/edits.h"
#include "models/text/words.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <array>

namespace lab {

namespace {

constexpr std::array kSpeeds{0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 25.0, 50.0, 100.0};

QPushButton* makeButton(QAction* action) {
    auto* button = new QPushButton;
    // A clicked button that kept the focus would take the space bar from Play.
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, action] {
        button->setText(action->text().remove('&'));
        button->setAccessibleName(action->iconText());
        button->setToolTip(
            filled("%1 (%2)", action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
        button->setEnabled(action->isEnabled());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

TransportBar::TransportBar(const TransportActions& actions)
    : speed_(makeComboBox(tr("Speed"))),
      clock_(makeLabel({}, "clock")),
      strategy_(makeComboBox(tr("Strategy"))) {
    setProperty("role", "bar");
    setAttribute(Qt::WA_StyledBackground);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const double speed : kSpeeds) {
        speed_->addItem(filled(tr("Speed %1×"), QString::number(speed)), speed);
    }
    speed_->setCurrentIndex(speed_->findData(1.0));
    for (const Assignor& assignor : assignors()) {
        strategy_->addItem(filled(tr("Strategy: %1"), assignor.name));
    }
    strategy_->setPlaceholderText(tr("Strategy: mixed"));
    strategy_->setToolTip(tr("Replays the same actions under another strategy, and stays at this moment"));
    clock_->setMinimumWidth(130);
    QPushButton* play = makeButton(actions.play);
    play->setProperty("role", "primary");
    play->setMinimumWidth(84);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 12, 9);
    row->setSpacing(8);
    row->addWidget(play);
    row->addWidget(makeButton(actions.nextEvent));
    row->addWidget(speed_);
    row->addSpacing(12);
    row->addWidget(clock_);
    row->addWidget(strategy_);
    for (QAction* action : {actions.addConsumer, actions.produce}) {
        row->addWidget(extras_.emplace_back(makeButton(action)));
    }
    row->addStretch();
    row->addWidget(makeButton(actions.exportChart));

    connect(speed_, &QComboBox::currentIndexChanged, this,
            [this] { emit speedChosen(speed_->currentData().toDouble()); });
    connect(strategy_, &QComboBox::activated, this,
            [this](int index) { emit strategyChosen(assignors()[index]); });
}

void TransportBar::display(const GroupFocus& focus) {
    clock_->setText(Words::clock(focus.snapshot->now));
    strategy_->setEnabled(focus.group != nullptr);
    if (focus.group != nullptr) {
        showStrategy(focus);
    }
}

void TransportBar::showProgress(double fraction) {
    if (fraction < 1) {
        clock_->setText(filled(tr("%1%…"), static_cast<int>(fraction * 100)));
    }
}

void TransportBar::changeSpeed(int steps) {
    speed_->setCurrentIndex(std::clamp(speed_->currentIndex() + steps, 0, speed_->count() - 1));
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int kWidthForAll = 1080;
    for (QWidget* extra : extras_) {
        extra->setVisible(width() >= kWidthForAll);
    }
}

void TransportBar::showStrategy(const GroupFocus& focus) {
    const Assignor* strategy =
        preferredStrategy(*findGroup(focus.snapshot->scenario->setup, focus.group->id.value));
    const int index = strategy != nullptr ? static_cast<int>(strategy - assignors().data()) : -1;
    if (index != strategy_->currentIndex()) {
        strategy_->setCurrentIndex(index);
    }
}

} // namespace lab
