#include "gui/window/live_bar.h"

#include "gui/forms/connect_dialog.h"
#include "gui/forms/form_dialog.h"
#include "gui/theme/widgets.h"
#include "gui/window/document.h"
#include "models/evidence/watch/cluster_observation.h"
#include "models/evidence/watch/watch_report.h"
#include "models/io/system.h"
#include "models/live/client_commands.h"
#include "models/live/served_lab.h"
#include "models/shell/windows_prompt.h"
#include "models/text/words.h"

#include <QApplication>
#include <QClipboard>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QStyle>

namespace lab {

LiveBar::LiveBar(Session& session, Document& document, QWidget* window)
    : QWidget(window),
      session_(session),
      document_(document),
      accept_(new QAction(tr("&Accept real clients…"), this)),
      follow_(new QAction(tr("Back to &now"), this)),
      row_(new QHBoxLayout),
      status_(makeLabel({}, "live")),
      remarks_(makeParagraph({}, "trouble")),
      now_(addButton(tr("Back to now"), tr("Follow the present again"))),
      copy_(addButton(tr("Copy a command…"), tr("The address, or a command that joins the group on view"))),
      scenario_(addButton(tr("Make a scenario"), tr("Stop watching, and simulate from the moment on view"))),
      filter_(addButton(tr("Groups and topics…"), tr("Connect again, with another choice"))),
      stop_(addButton({}, {})) {
    setProperty("role", "liveBar");
    setAttribute(Qt::WA_StyledBackground);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    status_->setFocusPolicy(Qt::NoFocus);
    row_->insertWidget(0, status_, 1);
    row_->setSpacing(8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 4, 12, 5);
    column->setSpacing(2);
    column->addLayout(row_);
    column->addWidget(remarks_);

    accept_->setCheckable(true);
    follow_->setShortcut(Qt::CTRL | Qt::Key_End);
    copy_->setMenu(new QMenu(copy_));
    connect(accept_, &QAction::triggered, this, &LiveBar::acceptClients);
    connect(follow_, &QAction::triggered, &session_, &Session::follow);
    connect(now_, &QPushButton::clicked, follow_, &QAction::trigger);
    connect(copy_->menu(), &QMenu::aboutToShow, this, [this] { fillCopyMenu(*copy_->menu()); });
    connect(scenario_, &QPushButton::clicked, this, &LiveBar::makeScenario);
    connect(filter_, &QPushButton::clicked, this, &LiveBar::connectToCluster);
    connect(stop_, &QPushButton::clicked, this, [this] { session_.feed()->stop(); });
    connect(&session_, &Session::feedChanged, this, &LiveBar::onFeedChanged);
    connect(&clock_, &QTimer::timeout, this, &LiveBar::refresh);
    onFeedChanged();
}

void LiveBar::addActionsTo(QMenu& menu) {
    menu.addAction(accept_);
    menu.addAction(tr("&Connect to a cluster…"), this, &LiveBar::connectToCluster);
    menu.addSeparator();
    menu.addAction(follow_);
}

void LiveBar::display(const GroupFocus& focus) {
    focus_ = focus;
    refresh();
}

QPushButton* LiveBar::addButton(const QString& text, const QString& help) {
    auto* button = new QPushButton(text);
    button->setToolTip(help);
    button->setFocusPolicy(Qt::TabFocus);
    row_->addWidget(button);
    return button;
}

void LiveBar::acceptClients() {
    constexpr const char* kPortKey = "firstPort";
    if (session_.feed() != nullptr) {
        session_.feed()->stop();
        return;
    }
    std::unique_ptr<ServedLab> lab;
    {
        const Pause pause(session_);
        FormDialog form(session_.scenario(), window());
        form.setHeading(tr("Accept real clients"),
                        tr("Kafka programs on this computer can then produce, consume and join groups. The "
                           "run goes on from this moment, at 1×. This is a teaching cluster: it keeps all in "
                           "memory, and has no security."));
        const auto port =
            form.addText(tr("Port of broker 0"), QSettings().value(kPortKey, "9092").toString());
        form.onAccept([&](Scenario& scenario) {
            const std::uint16_t first = ClientCommands::firstPort(
                Field(tr("the port"), YamlNode::typed(port())), scenario.setup.cluster.brokers);
            lab = std::make_unique<ServedLab>(session_.scenario(), session_.time(), first);
            QSettings().setValue(kPortKey, first);
        });
        form.exec();
    }
    if (lab) {
        session_.attach(std::move(lab));
    }
    onFeedChanged();
}

void LiveBar::connectToCluster() {
    if (!document_.mayDiscard()) {
        return;
    }
    ConnectDialog dialog(window());
    if (dialog.exec() == QDialog::Accepted) {
        document_.watch(dialog.takeCluster());
        if (!dialog.warnings().isEmpty()) {
            emit noticed(Words::list(dialog.warnings()));
        }
    }
}

void LiveBar::makeScenario() {
    try {
        document_.start(WatchReport::toScenario(*session_.snapshot()));
    } catch (const InputError& error) {
        showProblem(window(), tr("No scenario"), error.what());
    }
}

void LiveBar::fillCopyMenu(QMenu& menu) {
    menu.clear();
    menu.setToolTipsVisible(true);
    for (const auto& [purpose, text] :
         ClientCommands::of(focus_, qobject_cast<ServedLab*>(session_.feed())->firstPort())) {
        const QString command = kIsOnWindows ? shell::forCommandPrompt(text) : text;
        QAction* action = menu.addAction(purpose, this, [this, command] {
            QApplication::clipboard()->setText(command);
            emit noticed(filled(tr("Copied: %1"), command));
        });
        action->setToolTip(plainToolTip(command));
    }
}

void LiveBar::onFeedChanged() {
    const LiveFeed* feed = session_.feed();
    const bool isServing = qobject_cast<const ServedLab*>(feed) != nullptr;
    const bool isWatching = feed != nullptr && !isServing;
    setVisible(feed != nullptr);
    accept_->setChecked(isServing);
    accept_->setEnabled(!isWatching);
    follow_->setEnabled(feed != nullptr);
    copy_->menu()->close();
    copy_->setVisible(isServing);
    scenario_->setVisible(isWatching);
    filter_->setVisible(isWatching);
    stop_->setVisible(feed != nullptr && feed->isOn());
    stop_->setText(isServing ? tr("Stop accepting") : tr("Disconnect"));
    feed != nullptr && feed->isOn() ? clock_.start(std::chrono::milliseconds(250)) : clock_.stop();
    refresh();
}

void LiveBar::refresh() {
    const LiveFeed* feed = session_.feed();
    if (feed == nullptr || !focus_.snapshot) {
        return;
    }
    status_->setText(status());
    now_->setVisible(feed->isOn() && !(session_.isFollowing() && session_.isPlaying()));
    now_->setText(filled(tr("Back to now (%1)"), feed->present()));
    const QStringList remarks =
        focus_.snapshot->realCluster ? WatchReport::remarks(*focus_.snapshot) : QStringList();
    remarks_->setText(remarks.join(' '));
    remarks_->setVisible(!remarks.isEmpty());
    markStale(focus_.snapshot->isStale() || focus_.snapshot->isPartlyStale());
}

void LiveBar::markStale(bool isStale) {
    if (property("stale").toBool() != isStale) {
        setProperty("stale", isStale);
        // Qt applies the style sheet's rules anew only when it is told to.
        style()->unpolish(this);
        style()->polish(this);
        update();
    }
}

QString LiveBar::status() const {
    if (const auto* lab = qobject_cast<const ServedLab*>(session_.feed())) {
        return filled(tr("● Accepting real clients at %1"),
                      ClientCommands::bootstrap(lab->firstPort(), session_.scenario().setup.cluster.brokers));
    }
    const auto* cluster = qobject_cast<const WatchedCluster*>(session_.feed());
    return filled(cluster->isOn() ? tr("● Watching %1, read-only")
                                  : tr("Disconnected from %1. This is what was seen."),
                  cluster->bootstrap());
}

} // namespace lab
