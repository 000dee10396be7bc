#pragma once

#include "broker/kafka/controller/broker_sessions.h"
#include "broker/kafka/controller/controller.h"
#include "broker/kafka/controller/metadata_store.h"

namespace lab {

/// KRaft's controller quorum, modelled as one node that never fails. It keeps the brokers' sessions, runs the
/// Controller and stores the metadata. Kafka: QuorumController (KIP-631).
class Quorum {
public:
    Quorum(Context& context, const SharedImage& image)
        : sessions_(context), store_(image), controller_(context, *image) {}

    void handle(Context& context, const Delivery& delivery);

    const SharedImage& image() const { return store_.image(); }
    const BrokerSessions& sessions() const { return sessions_; }
    const Controller& controller() const { return controller_; }

private:
    void handle(Context& context, const Request& request);
    void handle(Context& context, timer::Control timer);
    void onBrokersChanged(Context& context);
    void publish(Context& context);

    BrokerSessions sessions_;
    MetadataStore store_;
    Controller controller_;
};

} // namespace lab
