#include "gui/window/scenario_editor.h"

#include "broker/core/contains.h"
#include "gui/forms/action_forms.h"
#include "gui/forms/setup_forms.h"
#include "gui/theme/widgets.h"
#include "models/scenario/edits.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"

#include <QMenu>

namespace lab {

template <typename Change>
void ScenarioEditor::apply(Change change) {
    Scenario scenario = session_.scenario();
    change(scenario);
    try {
        session_.change(ScenarioFile::validated(scenario));
    } catch (const InputError& error) {
        showProblem(window_, tr("Not changed"),
                    filled(tr("That cannot be done: %1"), error.diagnostic().cause));
    }
}

void ScenarioEditor::act(const Action& action) {
    actAll({action});
}

void ScenarioEditor::actAll(const std::vector<Action>& actions) {
    apply([&](Scenario& scenario) {
        for (const Action& action : actions) {
            addAction(scenario, session_.time(), action);
        }
    });
}

void ScenarioEditor::addConsumer() {
    apply([this](Scenario& scenario) {
        if (GroupSpec* group = findGroup(scenario.setup, group_.value)) {
            group->consumers.push_back({.name = unusedName(scenario.setup, "C"), .start = session_.time()});
        }
    });
}

void ScenarioEditor::setStrategy(const Assignor& strategy) {
    apply([&](Scenario& scenario) {
        if (GroupSpec* group = findGroup(scenario.setup, group_.value)) {
            lab::setStrategy(*group, strategy);
        }
    });
}

void ScenarioEditor::produceBurst(std::int64_t count) {
    const Setup& setup = session_.scenario().setup;
    if (setup.producers.empty()) {
        return;
    }
    // A producer whose records the group on view reads, if there is one.
    const GroupSpec* group = findGroup(setup, group_.value);
    const auto producer =
        std::ranges::max_element(setup.producers, {}, [group](const ProducerSpec& candidate) {
            return group != nullptr && contains(group->topics, candidate.topic);
        });
    act(Produce{.producer = producer->name, .count = count});
}

void ScenarioEditor::forgetActions() {
    Scenario scenario = session_.scenario();
    scenario.actions.clear();
    session_.open(std::move(scenario));
}

void ScenarioEditor::edit(const Part& part) {
    if (isGone(part)) {
        return;
    }
    const Pause pause(session_);
    FormDialog form(session_.scenario(), window_);
    SetupForms::build(form, part, session_.time(), group_);
    run(form);
}

void ScenarioEditor::changeFromNow(const Part& part) {
    const Pause pause(session_);
    const SharedSnapshot snapshot = session_.snapshot();
    // During a replay the present is not known yet.
    if (snapshot && snapshot->scenario->setup == session_.scenario().setup) {
        FormDialog form(session_.scenario(), window_);
        session_.seek(snapshot->now);
        ActionForms::build(form, part, *snapshot);
        run(form);
    }
}

void ScenarioEditor::remove(const Part& part) {
    if (isGone(part)) {
        return;
    }
    const Pause pause(session_);
    if (confirm(window_, tr("Remove"),
                filled(tr("Remove %1 from the whole run, with all that depends on it?"), part.name))) {
        apply([&](Scenario& scenario) { removePart(scenario, part); });
    }
}

QString ScenarioEditor::changeLabel(Part::Kind kind) {
    if (kind == Part::Kind::Topic) {
        return tr("Add partitions now…");
    }
    return kind == Part::Kind::Group ? tr("Reset offsets now…") : tr("Change from now on…");
}

void ScenarioEditor::fillAddMenu(QMenu& menu) {
    const auto offer = [&](const QString& text, Part::Kind kind) {
        return menu.addAction(text, this, [this, kind] { edit({.kind = kind}); });
    };
    offer(tr("&Topic…"), Part::Kind::Topic);
    QAction* producer = offer(tr("&Producer…"), Part::Kind::Producer);
    offer(tr("&Group…"), Part::Kind::Group);
    QAction* consumer = offer(tr("&Consumer…"), Part::Kind::Consumer);
    connect(&menu, &QMenu::aboutToShow, this, [this, producer, consumer] {
        producer->setEnabled(!session_.scenario().setup.topics.empty());
        consumer->setEnabled(findGroup(session_.scenario().setup, group_.value) != nullptr);
    });
}

void ScenarioEditor::fillConsumerMenu(QMenu& menu, const ConsumerView& consumer) {
    const Part part{Part::Kind::Consumer, consumer.spec.name};
    offerRestart(menu, part.name, consumer.state);
    offerLink(menu, consumer.isCutOff ? tr("Reconnect it") : tr("Cut its network"),
              {consumer.isCutOff ? Verb::Heal : Verb::Cut, part.name});
    menu.addAction(changeLabel(part.kind), this, [this, part] { changeFromNow(part); });
    menu.addSeparator();
    menu.addAction(tr("Edit from the start…"), this, [this, part] { edit(part); });
    menu.addAction(tr("Remove…"), this, [this, part] { remove(part); });
}

void ScenarioEditor::fillBrokerMenu(QMenu& menu, const Snapshot& snapshot, const BrokerView& broker) {
    const std::string name = brokerName(broker.id);
    offerRestart(menu, name, broker.condition.state);
    offerLink(menu, tr("Cut its network"), {Verb::Cut, name});
    if (broker.condition.isCutOff || !broker.condition.cutFrom.empty()) {
        offerLink(menu, tr("Reconnect it"), {Verb::Heal, name});
    }
    menu.addSeparator();
    const auto offerOne = [&](const std::string& other, bool isCut) {
        offerLink(menu, filled(isCut ? tr("Reconnect it to %1") : tr("Cut it from %1"), other),
                  {isCut ? Verb::Heal : Verb::Cut, name, other});
    };
    offerOne(snapshot.names->nodes[kMetadataNode], broker.condition.isCutOff);
    for (const BrokerView& other : snapshot.cluster.brokers) {
        if (other.id != broker.id) {
            offerOne(brokerName(other.id), contains(broker.condition.cutFrom, other.id));
        }
    }
}

void ScenarioEditor::offerRestart(QMenu& menu, const std::string& node, ProcessState state) {
    if (state == ProcessState::Running) {
        menu.addAction(tr("Close and restart"), this, [this, node] {
            apply([&](Scenario& scenario) { addRestart(scenario, session_.time(), node); });
        });
    }
}

void ScenarioEditor::offerLink(QMenu& menu, const QString& text, const LinkChange& change) {
    menu.addAction(text, this, [this, change] { act(change); });
}

/// During a long replay the views still show a consumer that has been removed.
bool ScenarioEditor::isGone(const Part& part) const {
    return part.kind == Part::Kind::Consumer && !part.name.empty() &&
           findGroupOfConsumer(session_.scenario().setup, part.name) == nullptr;
}

void ScenarioEditor::run(FormDialog& form) {
    if (form.exec() == QDialog::Accepted) {
        session_.change(form.scenario());
    }
}

} // namespace lab
