#pragma once

#include "broker/kafka/controller/quorum.h"
#include "broker/kafka/server/broker.h"
#include "broker/sim/world/initial_cluster.h"

#include <QStringList>

namespace lab::test {

/// Brokers and a KRaft controller on a network, without a World and without client libraries. A test plays
/// the clients itself, request by request, and gets a line of text for each message and event.
class BareCluster {
public:
    /// The setup's clients only give names to nodes.
    explicit BareCluster(const Setup& setup);

    const Names& names() const { return *environment_.names; }
    const Broker& broker(BrokerId id) const { return brokers_[indexOf(id)]; }
    Instant now() const { return environment_.network.now(); }

    /// Only the messages of these APIs are written down.
    void show(QStringList apis) { shownApis_ = std::move(apis); }
    void send(NodeId client, BrokerId broker, ClientRequest request);
    void signal(BrokerId broker, ProcessSignal signal);
    void setCut(NodeId one, NodeId other, bool isCut) { environment_.network.setCut(one, other, isCut); }
    void wait(Duration duration);

    /// Each returns what has been collected since its last call.
    QStringList takeLines() { return std::exchange(lines_, {}); }
    std::vector<Delivery> takeAnswers() { return std::exchange(answers_, {}); }

private:
    void deliver(Delivery& delivery);
    void writeDown();
    void addLine(const QString& text);

    WorldEnvironment environment_;
    SharedImage firstImage_;
    std::optional<Quorum> quorum_;
    std::vector<Broker> brokers_;
    CorrelationId nextCorrelation_;
    QStringList shownApis_;
    std::size_t writtenEvents_ = 0;
    QStringList lines_;
    std::vector<Delivery> answers_;
};

} // namespace lab::test
