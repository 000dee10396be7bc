#include "gui/forms/scenario_editor.h"
#include "gui/views/timeline/timeline_plot.h"
#include "gui/window/command_bar.h"
#include "gui/window/document.h"
#include "gui/window/investigation.h"
#include "gui/window/story_panel.h"
#include "gui/window/view_tabs.h"
#include "gui/window/workspace.h"
#include "models/text/words.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>

namespace lab {

void Workspace::addFileMenu() {
    QMenu* menu = menus_.addMenu(tr("&File"));
    menu->addAction(tr("&New"), QKeySequence::New, &document_, &Document::createNew);
    menu->addAction(tr("&Open…"), QKeySequence::Open, &document_, &Document::chooseAndOpen);
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] { document_.fillRecentMenu(*recent); });
    document_.fillExamplesMenu(*menu->addMenu(tr("Open an e&xample")));
    simulationActions_ << menu->addAction(tr("&Save"), QKeySequence::Save, &document_, &Document::save);
    simulationActions_ << menu->addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &document_,
                                          &Document::chooseAndSave);
    menu->addSeparator();
    actions_.exportChart =
        menu->addAction(tr("&Export…"), Qt::CTRL | Qt::Key_E, this, &Workspace::exportChart);
    actions_.exportChart->setToolTip(tr("Save or copy a chart of this moment"));
    copyAction_ =
        menu->addAction(tr("&Copy as image"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this, &Workspace::copyChart);
    animationAction_ = menu->addAction(tr("Export an ani&mation…"), this, &Workspace::exportAnimation);
    simulationActions_ << animationAction_;
    menu->addAction(tr("Export a re&port…"), &investigation_, &Investigation::exportReport);
    menu->addAction(tr("Quic&k chart…"), Qt::CTRL | Qt::Key_K, this, &Workspace::showQuickChart);
    simulationActions_ << menu->addAction(tr("&Write the log files…"), this, &Workspace::writeLogFiles);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, [this] { window()->close(); });
}

void Workspace::addEditMenu() {
    QMenu* menu = menus_.addMenu(tr("&Edit"));
    QAction* undo = editor_.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = editor_.history().createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(tr("&Paste from real Kafka…"), QKeySequence::Paste, this,
                    [this] { investigation_.paste(QApplication::clipboard()->text()); });
    menu->addAction(tr("&Find"), QKeySequence::Find, this, [this] { transport_->startSearch(); });
}

void Workspace::addRunMenu() {
    static constexpr Duration kSkip = std::chrono::seconds(5);
    QMenu* menu = menus_.addMenu(tr("&Run"));
    actions_.play = menu->addAction(session_.isPlaying() ? tr("&Pause") : tr("&Play"), Qt::Key_Space, this,
                                    [this] { session_.setPlaying(!session_.isPlaying()); });
    actions_.play->setToolTip(tr("Play or pause"));
    actions_.nextEvent = menu->addAction(tr("&Next event"), Qt::CTRL | Qt::Key_Right, this,
                                         [this] { session_.stepToNextEvent(story_->filter()); });
    actions_.nextEvent->setToolTip(tr("Jump to the next event of the kind that is listed"));
    actions_.previousEvent = menu->addAction(tr("Pre&vious event"), Qt::CTRL | Qt::Key_Left, this,
                                             [this] { session_.stepToPreviousEvent(story_->filter()); });
    actions_.previousEvent->setToolTip(tr("Go back to the last event of the kind that is listed"));
    menu->addAction(tr("5 s &ahead"), Qt::SHIFT | Qt::Key_Right, this,
                    [this] { session_.seek(session_.time() + kSkip); });
    menu->addAction(tr("5 s bac&k"), Qt::SHIFT | Qt::Key_Left, this,
                    [this] { session_.seek(std::max(kStart, session_.time() - kSkip)); });
    actions_.stopReplay =
        menu->addAction(tr("S&top a long replay"), Qt::Key_Escape, &session_, &Session::stopReplay);
    menu->addAction(tr("&Faster"), Qt::CTRL | Qt::Key_Up, this, [this] { transport_->changeSpeed(1); });
    menu->addAction(tr("&Slower"), Qt::CTRL | Qt::Key_Down, this, [this] { transport_->changeSpeed(-1); });
    menu->addSeparator();
    menu->addAction(tr("&Replay from the start"), Qt::CTRL | Qt::Key_R, this,
                    [this] { session_.seek(kStart); });
    simulationActions_ << menu->addAction(tr("Start &over without the actions"),
                                          Qt::CTRL | Qt::SHIFT | Qt::Key_R, &editor_,
                                          &ScenarioEditor::forgetActions);
    menu->addSeparator();
    ghostActions_ = {menu->addAction(tr("&Bring back the ghost"), Qt::CTRL | Qt::Key_G, &editor_,
                                     &ScenarioEditor::bringBackGhost),
                     menu->addAction(tr("Forget the &ghost"), &editor_, &ScenarioEditor::forgetGhost)};
}

void Workspace::addScenarioMenu() {
    constexpr int kBurst = 500;
    QMenu* menu = menus_.addMenu(tr("&Scenario"));
    simulationActions_ << menu->menuAction();
    actions_.addConsumer =
        menu->addAction(tr("+ &Consumer"), Qt::CTRL | Qt::Key_J, &editor_, &ScenarioEditor::addConsumer);
    actions_.addConsumer->setToolTip(tr("Start one more consumer in the group on view"));
    actions_.produce = menu->addAction(filled(tr("&Produce %1"), kBurst), Qt::CTRL | Qt::Key_B, this,
                                       [this] { editor_.produceBurst(kBurst); });
    actions_.produce->setToolTip(tr("Send a burst of records"));
    restartAction_ = menu->addAction(tr("&Rolling restart…"), &editor_, &ScenarioEditor::restartGroup);
    menu->addAction(tr("Po&wer cut…"), this, [this] { editor_.cutPower({}); });
    menu->addSeparator();
    editor_.fillAddMenu(*menu->addMenu(tr("&Add")));
    menu->addAction(tr("&Title and cluster…"), this, [this] { editor_.edit({}); });
    menu->addSeparator();
    menu->addAction(tr("&Find a remedy…"), this, [this] {
        const GroupView* group = tabs_->focus().group;
        investigation_.findRemedy(group != nullptr ? std::optional(group->id) : std::nullopt);
    });
}

void Workspace::addRealKafkaMenu() {
    QMenu* menu = menus_.addMenu(tr("Real &Kafka"));
    menu->addAction(tr("E&xplain logs and settings…"), &investigation_, &Investigation::chooseFiles);
    QAction* incident = menu->addAction(tr("Show the &incident"), this, &Workspace::incidentRequested);
    connect(menu, &QMenu::aboutToShow, this,
            [this, incident] { incident->setEnabled(investigation_.incident() != nullptr); });
    menu->addSeparator();
    live_->addActionsTo(*menu);
}

void Workspace::addViewMenu(PanelLayout::Choices& choices) {
    constexpr double kZoomStep = 1.5;
    QMenu* menu = menus_.addMenu(tr("&View"));
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        QAction* action = menu->addAction(tabs_->tabText(tab), this, [this, tab] {
            if (tabs_->isTabVisible(tab)) {
                tabs_->setCurrentIndex(tab);
            }
        });
        // The last tab is Setup.
        if (tab + 1 == tabs_->count()) {
            action->setShortcut(Qt::CTRL | Qt::Key_Comma);
        } else if (tab < 9) {
            action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab));
        }
    }
    menu->addSeparator();
    menu->addActions(panels_->toggles());
    QAction* commands = menu->addAction(tr("Co&mmand of each click"), this, [this, &choices](bool isOn) {
        choices.showsCommands = isOn;
        commands_->setVisible(isOn);
    });
    commands->setCheckable(true);
    commands->setChecked(choices.showsCommands);
    commands_->setParent(this);
    commands_->setVisible(choices.showsCommands);
    menu->addSeparator();
    menu->addAction(tr("Zoom the timeline &in"), Qt::CTRL | Qt::Key_Equal, this,
                    [this] { timeline_->zoom(kZoomStep); });
    menu->addAction(tr("Zoom the timeline &out"), Qt::CTRL | Qt::Key_Minus, this,
                    [this] { timeline_->zoom(1 / kZoomStep); });
    menu->addAction(tr("Show the &whole run"), Qt::CTRL | Qt::Key_0, timeline_,
                    &TimelinePlot::showEverything);
    allLanesAction_ =
        menu->addAction(tr("Show &leaders and readers together"), Qt::CTRL | Qt::Key_L, this, [this] {
            if (tabs_->focus().snapshot) {
                display(tabs_->focus());
            }
        });
    allLanesAction_->setCheckable(true);
    menu->addSeparator();
    menu->addAction(tr("&Full screen"), Qt::Key_F11, this,
                    [this] { window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen); });
}

} // namespace lab
