#include "gui/forms/scenario_editor.h"

#include "broker/core/contains.h"
#include "gui/forms/action_forms.h"
#include "gui/forms/client_code_dialog.h"
#include "gui/forms/setup_forms.h"
#include "gui/theme/widgets.h"
#include "models/features/terminal/equivalent_commands.h"
#include "models/scenario/edits.h"
#include "models/scenario/part_edits.h"
#include "models/scenario/refused_settings.h"
#include "models/scenario/scenario_file.h"
#include "models/story/event_text.h"
#include "models/text/words.h"

namespace lab {

namespace {

/// Returns a warning if the change has brought in a setting that Kafka would refuse, or else an empty text.
QString firstNewRefusal(const Setup& before, const Setup& after) {
    if (before == after) {
        return {};
    }
    const std::vector<BrokenRule> known = RefusedSettings::in(before);
    for (const BrokenRule& refusal : RefusedSettings::in(after)) {
        if (!contains(known, refusal)) {
            return refusal.warning();
        }
    }
    return {};
}

} // namespace

template <typename Change>
void ScenarioEditor::apply(const QString& what, Reach reach, Change change) {
    Scenario scenario = session_.scenario();
    change(scenario);
    try {
        commit(what, reach, ScenarioFile::validated(scenario));
    } catch (const InputError& error) {
        showProblem(window_, tr("Not changed"),
                    filled(tr("That cannot be done: %1"), error.diagnostic().cause));
    }
}

void ScenarioEditor::commit(const QString& what, Reach reach, Scenario scenario) {
    scenario.journal = session_.scenario().journal;
    if (scenario == session_.scenario()) {
        return;
    }
    if (session_.snapshot() && reach != Reach::AtTerminal) {
        emit changedAsBy(EquivalentCommands(*session_.snapshot()).ofChange(session_.scenario(), scenario));
    }
    if (session_.feed() != nullptr) {
        extend(scenario);
        return;
    }
    const QString refusal = firstNewRefusal(session_.scenario().setup, scenario.setup);
    const bool hadRealClients = scenario.journal != nullptr;
    const Branch& present = session_.branch();
    const bool forks =
        reach != Reach::WholeRun && present.frontier && present.frontier->now > session_.time();
    history_->commit(what, reach != Reach::WholeRun ? present.forkedAt(session_.time(), std::move(scenario))
                                                    : present.changedTo(std::move(scenario)));
    if (reach == Reach::FromNow) {
        letAdminActionsFinish();
    }
    if (!refusal.isEmpty()) {
        emit noticed(refusal);
    } else if (forks) {
        emit noticed(tr("The run has forked. The future that you left is the ghost on the timeline; "
                        "right-click it to bring it back."));
    } else if (hadRealClients && !session_.scenario().journal) {
        emit noticed(
            tr("Real clients cannot be replayed, so the run now goes without them. Undo brings them back."));
    }
}

void ScenarioEditor::extend(const Scenario& scenario) {
    try {
        session_.extend(scenario);
    } catch (const InputError& error) {
        showProblem(window_, tr("Not changed"),
                    filled(tr("That cannot be done: %1"), error.diagnostic().cause));
    }
}

/// Moves a paused run on a little after an admin action. The cluster takes a few milliseconds to answer one,
/// so the window would otherwise show no effect.
void ScenarioEditor::letAdminActionsFinish() {
    const auto isUnanswered = [this](const TimedAction& timed) {
        return timed.at == session_.time() && isAdminAction(timed.action);
    };
    if (!session_.isPlaying() && std::ranges::any_of(session_.scenario().actions, isUnanswered)) {
        session_.seek(session_.time() + Administrator::kRequestTimeout);
    }
}

void ScenarioEditor::act(const Action& action) {
    const auto* signal = std::get_if<Signal>(&action);
    const SharedSnapshot& snapshot = session_.snapshot();
    if (signal == nullptr || !snapshot || snapshot->scenario->setup != session_.scenario().setup) {
        actAll({action});
        return;
    }
    // A signal from a button (kill, close and so on) is always valid, so it skips the validation, which would
    // stall the window for a large scenario.
    Scenario scenario = session_.scenario();
    addAction(scenario, session_.time(), action);
    commit(EventText::of(action), Reach::FromNow, std::move(scenario));
}

void ScenarioEditor::type(const Action& action) {
    apply(EventText::of(action), Reach::AtTerminal,
          [&](Scenario& scenario) { addAction(scenario, session_.time(), action); });
    session_.playUntilAnswered();
}

void ScenarioEditor::actAll(const std::vector<Action>& actions) {
    apply(actions.size() == 1 ? EventText::of(actions.front()) : tr("the actions"), Reach::FromNow,
          [&](Scenario& scenario) {
              for (const Action& action : actions) {
                  addAction(scenario, session_.time(), action);
              }
          });
}

void ScenarioEditor::addConsumer() {
    apply(tr("the new consumer"), Reach::FromNow, [this](Scenario& scenario) {
        if (GroupSpec* group = findGroup(scenario.setup, group_.value)) {
            const Names running = scenario.journal ? *session_.snapshot()->names : Names();
            group->consumers.push_back(
                {.name = unusedName(scenario.setup, "C", running), .start = session_.time()});
        }
    });
}

void ScenarioEditor::addCopyOf(const std::string& client, const TransactionalId& id) {
    apply(filled(tr("the copy of %1"), client), Reach::FromNow, [&](Scenario& scenario) {
        const Names running = scenario.journal ? *session_.snapshot()->names : Names();
        const char* prefix = findNamed(scenario.setup.producers, client) != nullptr ? "P" : "C";
        addCopyOfClient(scenario.setup, client, unusedName(scenario.setup, prefix, running), id,
                        session_.time());
    });
}

void ScenarioEditor::setStrategy(const Assignor& strategy) {
    apply(filled(tr("strategy %1"), strategy.name), Reach::WholeRun, [&](Scenario& scenario) {
        if (GroupSpec* group = findGroup(scenario.setup, group_.value)) {
            lab::setStrategy(scenario, *group, strategy);
        }
    });
}

void ScenarioEditor::setVersion(const KafkaVersion& kafka) {
    apply(filled("Kafka %1", kafka.name), Reach::WholeRun,
          [&](Scenario& scenario) { scenario.setup.cluster.kafka = &kafka; });
}

void ScenarioEditor::replace(const QString& what, const Scenario& scenario) {
    commit(what, Reach::WholeRun, scenario);
}

void ScenarioEditor::produceBurst(std::int64_t count) {
    const Setup& setup = session_.scenario().setup;
    if (setup.producers.empty()) {
        return;
    }
    // Prefer a producer whose topic the group on view reads.
    const GroupSpec* group = findGroup(setup, group_.value);
    const auto producer =
        std::ranges::max_element(setup.producers, {}, [group](const ProducerSpec& candidate) {
            return group != nullptr && contains(group->topics, candidate.topic);
        });
    act(Produce{.producer = producer->name, .count = count});
}

void ScenarioEditor::forgetActions() {
    if (session_.feed() == nullptr) {
        session_.seek(kStart);
    }
    apply(tr("starting over"), Reach::WholeRun, [](Scenario& scenario) { scenario.actions.clear(); });
}

void ScenarioEditor::assign(const PartitionName& partition, const std::string& consumer) {
    const Pause pause(session_);
    const Assignor& manual = *findAssignor("manual");
    const GroupSpec* group = findGroup(session_.scenario().setup, group_.value);
    if (group != nullptr && preferredStrategy(*session_.scenario().setup.cluster.kafka, *group) != &manual) {
        if (!confirm(window_, tr("Assign by hand"),
                     tr("The assignor decides who owns a partition. Replay the run under the manual "
                        "strategy, which starts from range's plan and lets you move partitions?"))) {
            return;
        }
        setStrategy(manual);
    }
    emit noticed(filled(tr("%1 asks for %2. It moves in the rebalance that follows as the run plays."),
                        consumer, nameOf(partition)));
    act(Assign{consumer, {partition}});
}

void ScenarioEditor::moveAction(const TimedAction& moved, Instant time) {
    const std::vector<TimedAction>& actions = session_.scenario().actions;
    const auto index = static_cast<std::size_t>(std::ranges::find(actions, moved) - actions.begin());
    if (index < actions.size()) {
        apply(filled(tr("moving “%1”"), EventText::of(moved.action)), Reach::WholeRun,
              [&](Scenario& scenario) { replaceAction(scenario, index, {time, moved.action}); });
    }
}

void ScenarioEditor::bringBackGhost() {
    if (session_.branch().ghost) {
        history_->commit(tr("bringing back the ghost"), session_.branch().swappedWithGhost());
    }
}

void ScenarioEditor::forgetGhost() {
    if (Branch branch = session_.branch(); std::exchange(branch.ghost, std::nullopt)) {
        history_->commit(tr("forgetting the ghost"), std::move(branch));
    }
}

void ScenarioEditor::edit(const Part& part) {
    if (isGone(part)) {
        return;
    }
    const Pause pause(session_);
    FormDialog form(session_.scenario(), window_);
    SetupForms::build(form, part, session_.time(), group_);
    run(form, Reach::WholeRun);
}

void ScenarioEditor::changeFromNow(const Part& part) {
    runFromNow(
        [&part](FormDialog& form, const Snapshot& snapshot) { ActionForms::build(form, part, snapshot); });
}

void ScenarioEditor::restartGroup() {
    if (findGroup(session_.scenario().setup, group_.value) != nullptr) {
        runFromNow([this](FormDialog& form, const Snapshot& snapshot) {
            ActionForms::rollingRestart(form, *std::ranges::find(snapshot.groups, group_, &GroupView::id),
                                        snapshot.now);
        });
    }
}

void ScenarioEditor::cutPower(BrokerId suggested) {
    runFromNow([suggested](FormDialog& form, const Snapshot& snapshot) {
        ActionForms::powerCut(form, snapshot, suggested);
    });
}

void ScenarioEditor::runFromNow(
    const std::function<void(FormDialog& form, const Snapshot& snapshot)>& build) {
    const Pause pause(session_);
    const SharedSnapshot snapshot = session_.snapshot();
    // While a changed setup is being replayed, the snapshot is out of date, so no form is opened.
    if (snapshot && snapshot->scenario->setup == session_.scenario().setup) {
        FormDialog form(session_.scenario(), window_);
        session_.seek(snapshot->now);
        build(form, *snapshot);
        run(form, Reach::FromNow);
    }
}

void ScenarioEditor::remove(const Part& part) {
    if (isGone(part)) {
        return;
    }
    const Pause pause(session_);
    const bool isAction = part.kind == Part::Kind::ScenarioAction;
    const QString name =
        isAction ? filled(tr("“%1”"), EventText::of(session_.scenario().actions[part.index].action))
                 : toText(part.name);
    if (isAction || confirm(window_, tr("Remove"),
                            filled(tr("Remove %1 from the whole run, with all that depends on it?"), name))) {
        apply(filled(tr("removing %1"), name), Reach::WholeRun,
              [&](Scenario& scenario) { removePart(scenario, part); });
    }
}

void ScenarioEditor::showCodeOf(const std::string& client) {
    const Pause pause(session_);
    const SharedSnapshot snapshot = session_.snapshot();
    if (snapshot->findConsumer(client) != nullptr || snapshot->findProducer(client) != nullptr) {
        ClientCodeDialog(*snapshot, client, window_).exec();
    }
}

void ScenarioEditor::restart(const std::string& node) {
    apply(filled(tr("restarting %1"), node), Reach::FromNow,
          [&](Scenario& scenario) { addRestart(scenario, session_.time(), node); });
}

/// During a long replay the views still show a consumer or an action that has been removed.
bool ScenarioEditor::isGone(const Part& part) const {
    if (part.kind == Part::Kind::ScenarioAction) {
        return part.index >= session_.scenario().actions.size();
    }
    return part.kind == Part::Kind::Consumer && !part.name.empty() &&
           findGroupOfConsumer(session_.scenario().setup, part.name) == nullptr;
}

void ScenarioEditor::run(FormDialog& form, Reach reach) {
    if (session_.snapshot()) {
        form.offerCommands(session_.snapshot());
    }
    if (form.exec() == QDialog::Accepted) {
        commit(filled(tr("the change to “%1”"), form.windowTitle()), reach, form.scenario());
    }
}

} // namespace lab
