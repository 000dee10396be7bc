#pragma once

#include "gui/forms/edit_history.h"
#include "models/scenario/part.h"
#include "models/session/session.h"

#include <QWidget>

class QMenu;

namespace lab {

class FormDialog;

/// Carries out the user's changes to the session's scenario, with forms and questions where they are needed.
class ScenarioEditor : public QObject {
    Q_OBJECT

public:
    ScenarioEditor(Session& session, QWidget* window)
        : QObject(window), session_(session), window_(window), history_(new EditHistory(session, this)) {}

    EditHistory& history() { return *history_; }

    /// Chooses the group that addConsumer(), setStrategy() and the like act on.
    void setGroup(const GroupId& group) { group_ = group; }

    /// Takes the action at the playhead. After a rewind this forks the run, and the future that had been
    /// played is kept as the "ghost", which the user can bring back.
    void act(const Action& action);
    /// Takes an action at a terminal, and lets a paused run go on until it is answered.
    void type(const Action& action);
    void actAll(const std::vector<Action>& actions);
    void addConsumer();
    /// Starts a second process of a producer or consumer now, with that id.
    void addCopyOf(const std::string& client, const TransactionalId& id);
    void setStrategy(const Assignor& strategy);
    void setVersion(const KafkaVersion& kafka);
    /// Rewrites the whole run, in one step that can be undone.
    void replace(const QString& what, const Scenario& scenario);
    void produceBurst(std::int64_t count);
    void forgetActions();
    /// Gives the partition to the consumer. If the group does not use the manual strategy, this first offers
    /// to switch to it.
    void assign(const PartitionName& partition, const std::string& consumer);
    /// Does nothing if the scenario no longer has the action, as the timeline may be out of date during a
    /// replay.
    void moveAction(const TimedAction& moved, Instant time);

    void bringBackGhost();
    void forgetGhost();

    /// Opens the form that rewrites the part from the start of the run. If the part has no name, the form
    /// adds a new one.
    void edit(const Part& part);
    void changeFromNow(const Part& part);
    /// Opens the form for a rolling restart of the group on view.
    void restartGroup();
    void cutPower(BrokerId suggested);
    void remove(const Part& part);

    static QString changeLabel(Part::Kind kind);
    void fillAddMenu(QMenu& menu);
    void offerCodeOf(QMenu& menu, const std::string& client);
    void fillConsumerMenu(QMenu& menu, const ConsumerView& consumer);
    /// Adds Edit and Delete for the actions at `time`, which share one mark on the timeline.
    void fillActionMenu(QMenu& menu, Instant time);
    void fillBrokerMenu(QMenu& menu, const Snapshot& snapshot, const BrokerView& broker);

signals:
    void noticed(const QString& message);
    /// A form or a button has changed the scenario. `commands` would have done the same, and is empty if none
    /// would.
    void changedAsBy(const QString& commands);

private:
    enum class Reach {
        /// The past stays as it is.
        FromNow,
        /// Adds what is typed into a terminal. The past stays as it is.
        AtTerminal,
        WholeRun,
    };

    template <typename Change>
    void apply(const QString& what, Reach reach, Change change);
    void commit(const QString& what, Reach reach, Scenario scenario);
    void extend(const Scenario& scenario);
    bool isGone(const Part& part) const;
    void showCodeOf(const std::string& client);
    void restart(const std::string& node);
    void offerRestart(QMenu& menu, const std::string& node, ProcessState state);
    void letAdminActionsFinish();
    void offerLink(QMenu& menu, const QString& text, const LinkChange& change);
    /// Opens a form that adds actions at the playhead.
    void runFromNow(const std::function<void(FormDialog& form, const Snapshot& snapshot)>& build);
    void run(FormDialog& form, Reach reach);

    Session& session_;
    QWidget* window_;
    EditHistory* history_;
    GroupId group_;
};

} // namespace lab
