#include "gui/window/transport_bar.h"

#include "gui/theme/widgets.h"
#include "models/features/assignment/group_overview.h"
#include "models/scenario/edits.h"
#include "models/text/words.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <array>

namespace lab {

namespace {

constexpr std::array kSpeeds{0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 25.0, 50.0, 100.0};

QPushButton* makeButton(QAction* action, const QString& text = {}) {
    auto* button = new QPushButton;
    // A clicked button that kept the focus would take the space bar from Play.
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [button, action, text] {
        button->setText(text.isEmpty() ? withoutMnemonic(action->text()) : text);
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

TransportBar::TransportBar(const TransportActions& actions, const PageActions& pages, double speed)
    : speed_(makeComboBox(tr("Speed"))),
      clock_(makeLabel({}, "clock")),
      strategy_(makeComboBox(tr("Strategy"))),
      version_(makeComboBox(tr("Version of Kafka"))),
      search_(new QLineEdit),
      stop_(makeButton(actions.stopReplay, tr("Stop"))) {
    setProperty("role", "bar");
    setAttribute(Qt::WA_StyledBackground);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setUpChoices(speed);
    clock_->setMinimumWidth(104);
    setUpSearch();
    stop_->hide();
    QPushButton* play = makeButton(actions.play);
    play->setProperty("role", "primary");
    play->setMinimumWidth(84);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 12, 9);
    row->setSpacing(6);
    row->addWidget(play);
    row->addWidget(makeButton(actions.previousEvent, tr("Back")));
    row->addWidget(makeButton(actions.nextEvent));
    row->addWidget(speed_);
    row->addSpacing(4);
    row->addWidget(clock_);
    row->addWidget(stop_);
    row->addWidget(strategy_);
    row->addWidget(version_);
    addConsumer_ = makeButton(actions.addConsumer);
    produce_ = makeButton(actions.produce);
    QPushButton* course = makeButton(pages.course);
    QPushButton* present = makeButton(pages.present);
    QPushButton* exportChart = makeButton(actions.exportChart);
    row->addWidget(addConsumer_);
    row->addWidget(produce_);
    row->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{search_, course, present, exportChart}) {
        row->addWidget(widget);
    }
    extras_ = {produce_, exportChart, course, present, addConsumer_};
}

void TransportBar::setUpChoices(double speed) {
    for (const double choice : kSpeeds) {
        speed_->addItem({}, choice);
    }
    speed_->setCurrentIndex(speed_->findData(speed));
    strategy_->addItems(QStringList(std::ssize(assignors())));
    for (const KafkaVersion& kafka : KafkaVersion::all()) {
        version_->addItem(filled("Kafka %1", kafka.name));
    }
    labelChoices(false);
    speed_->setToolTip(tr("Speed"));
    strategy_->setToolTip(tr("Replays the same actions under another strategy, and stays at this moment"));
    version_->setToolTip(
        tr("Replays the same actions under another version of Kafka, and stays at this moment"));

    connect(speed_, &QComboBox::currentIndexChanged, this,
            [this] { emit speedChosen(speed_->currentData().toDouble()); });
    connect(strategy_, &QComboBox::activated, this,
            [this](int index) { emit strategyChosen(assignors()[index]); });
    connect(version_, &QComboBox::activated, this, [this](int index) {
        // The box follows the snapshots, so it does not show a version that the scenario is refused under.
        version_->setCurrentIndex(shownVersion_);
        emit versionChosen(KafkaVersion::all()[index]);
    });
}

void TransportBar::setUpSearch() {
    search_->setAccessibleName(tr("Search"));
    search_->setPlaceholderText(tr("Find a consumer or partition"));
    search_->setClearButtonEnabled(true);
    search_->setFixedWidth(230);
    search_->installEventFilter(this);
    search_->hide();
    connect(search_, &QLineEdit::textChanged, this,
            [this](const QString& text) { emit searched(text.trimmed()); });
    connect(qApp, &QApplication::focusChanged, search_, [this] { makeRoom(); }, Qt::QueuedConnection);
}

void TransportBar::display(const GroupFocus& focus) {
    clock_->setText(Words::clock(focus.snapshot->now));
    const GroupSpec* spec =
        focus.group != nullptr ? findGroup(focus.snapshot->scenario->setup, focus.group->id.value) : nullptr;
    strategy_->setEnabled(spec != nullptr && speed_->isEnabled());
    // A share group has only one assignor.
    strategy_->setVisible(focus.snapshot->can.act && (focus.group == nullptr || !focus.group->isShare()));
    version_->setEnabled(speed_->isEnabled());
    version_->setVisible(focus.snapshot->can.act);
    const auto version =
        static_cast<int>(focus.snapshot->scenario->setup.cluster.kafka - KafkaVersion::all().data());
    if (std::exchange(shownVersion_, version) != version) {
        version_->setCurrentIndex(version);
    }
    isWatching_ = focus.snapshot->realCluster.has_value();
    isLarge_ = focus.snapshot->cluster.partitions.size() > kMostRowsListed ||
               (focus.group != nullptr && GroupOverview::isNeededFor(*focus.group));
    makeRoom();
    if (focus.group != nullptr) {
        showStrategy(spec != nullptr
                         ? preferredStrategy(*focus.snapshot->scenario->setup.cluster.kafka, *spec)
                         : focus.group->strategy);
    }
}

void TransportBar::setLive(bool isLive) {
    if (isLive) {
        speed_->setCurrentIndex(speed_->findData(1.0));
    }
    speed_->setEnabled(!isLive);
}

void TransportBar::showProgress(double fraction) {
    stop_->setVisible(fraction < 1);
    makeRoom();
    if (fraction < 1) {
        clock_->setText(filled(tr("%1%…"), static_cast<int>(fraction * 100)));
    }
}

void TransportBar::changeSpeed(int steps) {
    if (speed_->isEnabled()) {
        speed_->setCurrentIndex(std::clamp(speed_->currentIndex() + steps, 0, speed_->count() - 1));
    }
}

void TransportBar::startSearch() {
    search_->show();
    search_->setFocus();
    search_->selectAll();
    makeRoom();
}

void TransportBar::clearSearch() {
    search_->clear();
}

/// In the search box, Esc ends the search, and not a replay.
bool TransportBar::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) {
        return QWidget::eventFilter(watched, event);
    }
    if (event->type() == QEvent::KeyPress) {
        clearSearch();
        parentWidget()->setFocus();
    }
    event->accept();
    return true;
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    makeRoom();
}

/// Nothing is ever squeezed. A narrow bar first has shorter labels, and then leaves buttons to the menus.
void TransportBar::makeRoom() {
    search_->setVisible(isLarge_ || window()->focusWidget() == search_ || !search_->text().isEmpty());
    const Needs needs{
        width(),    search_->isHidden(), stop_->isHidden(), strategy_->isHidden(), version_->isHidden(),
        isWatching_};
    if (std::exchange(needs_, needs) == needs) {
        return;
    }
    const auto fits = [this] {
        layout()->invalidate();
        return layout()->sizeHint().width() <= width();
    };
    for (QWidget* extra : extras_) {
        extra->setVisible(!isWatching_ || (extra != addConsumer_ && extra != produce_));
    }
    labelChoices(false);
    if (!fits()) {
        labelChoices(true);
    }
    for (auto extra = extras_.begin(); extra != extras_.end() && !fits(); ++extra) {
        (*extra)->hide();
    }
}

void TransportBar::labelChoices(bool isBrief) {
    for (int index = 0; index < speed_->count(); ++index) {
        speed_->setItemText(index,
                            filled(isBrief ? "%1×" : tr("Speed %1×"), QString::number(kSpeeds.at(index))));
    }
    for (int index = 0; index < strategy_->count(); ++index) {
        strategy_->setItemText(index, filled(isBrief ? "%1" : tr("Strategy: %1"), assignors()[index].name));
    }
    strategy_->setPlaceholderText(isBrief ? tr("mixed") : tr("Strategy: mixed"));
    for (QComboBox* box : {speed_, strategy_, version_}) {
        box->ensurePolished();
        fitToItems(*box, 0, QWIDGETSIZE_MAX);
    }
}

void TransportBar::showStrategy(const Assignor* strategy) {
    const int index = strategy != nullptr ? static_cast<int>(strategy - assignors().data()) : -1;
    if (index != strategy_->currentIndex()) {
        strategy_->setCurrentIndex(index);
    }
}

} // namespace lab
