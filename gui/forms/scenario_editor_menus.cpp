#include "broker/core/contains.h"
#include "gui/forms/scenario_editor.h"
#include "gui/forms/signal_buttons.h"
#include "gui/theme/widgets.h"
#include "models/story/event_text.h"
#include "models/text/words.h"

#include <QMenu>

namespace lab {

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

void ScenarioEditor::offerCodeOf(QMenu& menu, const std::string& client) {
    menu.addAction(tr("Show its code…"), this, [this, client] { showCodeOf(client); });
}

void ScenarioEditor::fillConsumerMenu(QMenu& menu, const ConsumerView& consumer) {
    const Part part{Part::Kind::Consumer, consumer.spec.name};
    for (const SignalButtons::Choice& choice :
         SignalButtons::choicesFor(SignalButtons::Subject::Client, consumer.state)) {
        menu.addAction(choice.label, this, [this, signal = Signal{choice.verb, part.name}] { act(signal); });
    }
    offerRestart(menu, part.name, consumer.state);
    offerLink(menu, consumer.isCutOff ? tr("Reconnect it") : tr("Cut its network"),
              {consumer.isCutOff ? LinkChange::Verb::Heal : LinkChange::Verb::Cut, part.name});
    offerCodeOf(menu, part.name);
    if (consumer.origin == Origin::Command) {
        return;
    }
    menu.addAction(changeLabel(part.kind), this, [this, part] { changeFromNow(part); });
    menu.addAction(tr("Restart the whole group in turn…"), this, &ScenarioEditor::restartGroup);
    menu.addSeparator();
    menu.addAction(tr("Edit from the start…"), this, [this, part] { edit(part); });
    menu.addAction(tr("Remove…"), this, [this, part] { remove(part); });
}

void ScenarioEditor::fillActionMenu(QMenu& menu, Instant time) {
    constexpr std::size_t kMostOffered = 6;
    const std::vector<TimedAction>& actions = session_.scenario().actions;
    const auto first = static_cast<std::size_t>(
        std::ranges::lower_bound(actions, time, {}, &TimedAction::at) - actions.begin());
    const std::size_t end = std::min(first + kMostOffered, actions.size());
    for (std::size_t index = first; index < end && actions[index].at == time; ++index) {
        const Part part{.kind = Part::Kind::ScenarioAction, .index = index};
        const QString text = plainMenuText(EventText::of(actions[index].action));
        menu.addAction(filled(tr("Edit “%1”…"), text), this, [this, part] { edit(part); });
        menu.addAction(filled(tr("Delete “%1”"), text), this, [this, part] { remove(part); });
    }
    menu.addSeparator();
}

void ScenarioEditor::fillBrokerMenu(QMenu& menu, const Snapshot& snapshot, const BrokerView& broker) {
    const std::string name = brokerName(broker.id);
    offerRestart(menu, name, broker.condition.state);
    if (broker.condition.isRunning() || broker.condition.state == ProcessState::Frozen) {
        menu.addAction(tr("Cut its power…"), this, [this, id = broker.id] { cutPower(id); });
    }
    offerLink(menu, tr("Cut its network"), {LinkChange::Verb::Cut, name});
    if (broker.condition.isCutOff || !broker.condition.cutFrom.empty()) {
        offerLink(menu, tr("Reconnect it"), {LinkChange::Verb::Heal, name});
    }
    menu.addSeparator();
    const auto offerOne = [&](const std::string& other, bool isCut) {
        offerLink(menu, filled(isCut ? tr("Reconnect it to %1") : tr("Cut it from %1"), other),
                  {isCut ? LinkChange::Verb::Heal : LinkChange::Verb::Cut, name, other});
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
        menu.addAction(tr("Close and restart"), this, [this, node] { restart(node); });
    }
}

void ScenarioEditor::offerLink(QMenu& menu, const QString& text, const LinkChange& change) {
    menu.addAction(text, this, [this, change] { act(change); });
}

} // namespace lab
