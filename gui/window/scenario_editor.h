#pragma once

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
    ScenarioEditor(Session& session, QWidget* window) : QObject(window), session_(session), window_(window) {}

    /// The group that gets new consumers and strategies.
    void setGroup(const GroupId& group) { group_ = group; }

    /// Takes the action now.
    void act(const Action& action);
    void actAll(const std::vector<Action>& actions);
    void addConsumer();
    void setStrategy(const Assignor& strategy);
    void produceBurst(std::int64_t count);
    void forgetActions();

    /// A part without a name is added.
    void edit(const Part& part);
    void changeFromNow(const Part& part);
    void remove(const Part& part);

    static QString changeLabel(Part::Kind kind);
    void fillAddMenu(QMenu& menu);
    void fillConsumerMenu(QMenu& menu, const ConsumerView& consumer);
    void fillBrokerMenu(QMenu& menu, const Snapshot& snapshot, const BrokerView& broker);

private:
    template <typename Change>
    void apply(Change change);
    bool isGone(const Part& part) const;
    void offerRestart(QMenu& menu, const std::string& node, ProcessState state);
    void offerLink(QMenu& menu, const QString& text, const LinkChange& change);
    void run(FormDialog& form);

    Session& session_;
    QWidget* window_;
    GroupId group_;
};

} // namespace lab
