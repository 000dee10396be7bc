#include "tests/support/bare_cluster.h"

#include "broker/kafka/controller/placement.h"
#include "models/features/protocol/message_fields.h"

#include <QRegularExpression>

namespace lab::test {

namespace {

/// Leaves out what is the same in every message, and the fields that an error leaves at their defaults.
bool isWorthReading(const MessageText& message, const MessageText::Field& field) {
    static const QRegularExpression routine(
        "^(ErrorCode|GroupId|Forgotten.*|.*Ms|.*Bytes|.*Assignor|.*TopicNames)$");
    if (message.error != ErrorCode::None) {
        return message.error == ErrorCode::MemberIdRequired && field.name == "MemberId";
    }
    return !field.name.contains(routine) && !(message.api == "JoinGroup" && field.name == "Topics");
}

QString lineOf(const Delivery& delivery, const MessageText& message, const Names& names) {
    QStringList parts;
    if (message.error != ErrorCode::None) {
        parts << toText(nameOf(message.error));
    }
    for (const MessageText::Field& field : message.fields) {
        if (isWorthReading(message, field)) {
            parts << field.name + ": " + field.value;
        }
    }
    const QString arrow = message.isResponse
                              ? filled("%1 <- %2", names.nodes[delivery.to], names.nodes[delivery.from])
                              : filled("%1 -> %2", names.nodes[delivery.from], names.nodes[delivery.to]);
    return filled("%1 %2 { %3 }", arrow, message.api, parts.join("; ")).replace("{  }", "{}");
}

/// Empty for the events that the transcripts are not about.
QStringList linesOf(const Event& event, const Names& names) {
    const MessageFields words(names);
    QStringList lines;
    if (const auto* change = event.as<event::GroupStateChanged>()) {
        lines << filled("group: %1, generation %2", nameOf(change->state), change->generation);
    } else if (const auto* removal = event.as<event::MemberRemoved>()) {
        lines << filled("group: removes %1 (%2)", names.nodes[removal->member], nameOf(removal->reason));
    } else if (const auto* status = event.as<event::BrokerStatusChanged>()) {
        lines << filled("controller: %1 is %2", brokerName(status->broker), nameOf(status->status));
    } else if (const auto* leaders = event.as<event::LeadersChanged>()) {
        for (const event::LeadersChanged::Change& leader : leaders->changes) {
            lines << filled("controller: leader of %1 is %2, epoch %3", words.text(leader.partition),
                            words.text(leader.to), leader.epoch);
        }
    } else if (const auto* isrs = event.as<event::IsrsChanged>()) {
        for (const event::IsrsChanged::Change& isr : isrs->changes) {
            lines << filled("controller: ISR of %1 is %2", words.text(isr.partition), words.text(isr.to));
        }
    } else if (const auto* cut = event.as<event::Truncated>()) {
        lines << filled("%1: truncates %2 from %3 to %4", brokerName(cut->broker), words.text(cut->partition),
                        cut->from, cut->to);
    }
    return lines;
}

} // namespace

BareCluster::BareCluster(const Setup& setup)
    : environment_(environmentOf({.setup = setup})), firstImage_(firstImageOf(setup, names())) {
    std::set<NodeId> nodes;
    for (std::size_t node = 0; node < names().nodes.size(); ++node) {
        nodes.insert(idAt<NodeId>(node));
    }
    environment_.network.tap(std::move(nodes));

    Context controller(environment_, kMetadataNode);
    quorum_.emplace(controller, firstImage_);
    for (const BrokerId broker : firstBrokers(setup.cluster.brokers)) {
        Context context(environment_, nodeOf(broker));
        brokers_.emplace_back(context, firstImage_, Replicas());
    }
}

void BareCluster::send(NodeId client, BrokerId broker, ClientRequest request) {
    Context context(environment_, client);
    context.send(broker, context.openConnection(), {nextCorrelation_.value++}, std::move(request));
    writeDown();
}

void BareCluster::signal(BrokerId broker, ProcessSignal signal) {
    Context context(environment_, nodeOf(broker));
    brokers_[indexOf(broker)].signal(context, signal);
    writeDown();
}

void BareCluster::wait(Duration duration) {
    const Instant end = now() + duration;
    Network& network = environment_.network;
    while (network.nextDeliveryTime() <= end) {
        if (Delivery* delivery = network.takeNext()) {
            deliver(*delivery);
            writeDown();
        }
    }
    network.idleUntil(end);
}

void BareCluster::deliver(Delivery& delivery) {
    Context context(environment_, delivery.to);
    if (delivery.to == kMetadataNode) {
        quorum_->handle(context, delivery);
    } else if (environment_.cluster->isBroker(delivery.to)) {
        brokers_[indexOf(brokerAt(delivery.to))].handle(context, delivery);
    } else if (std::holds_alternative<Response>(delivery.content)) {
        answers_.push_back(delivery);
    }
}

void BareCluster::writeDown() {
    const EventLog& events = environment_.observer().events;
    for (; writtenEvents_ < events.size(); ++writtenEvents_) {
        for (const QString& line : linesOf(events[writtenEvents_], names())) {
            addLine(line);
        }
    }
    for (const Delivery& delivery : environment_.network.takeTapped()) {
        if (const MessageText message = MessageText::of(delivery, names());
            shownApis_.contains(message.api)) {
            addLine(lineOf(delivery, message, names()));
        }
    }
}

void BareCluster::addLine(const QString& text) {
    // The first four digits or letters of a member id's random part are enough to tell it from the others.
    static const QRegularExpression uuid(
        R"((?|([0-9a-f]{4})[0-9a-f]{4}-[0-9a-f-]{27}|(?<=MemberId: )([\w-]{4})[\w-]{18}(?=;)))");
    lines_ << QString::number(toSeconds(now()), 'f', 3) + "  " + QString(text).replace(uuid, "\\1");
}

} // namespace lab::test
