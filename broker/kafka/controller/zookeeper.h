#pragma once

#include "broker/kafka/controller/broker_sessions.h"
#include "broker/kafka/controller/metadata_store.h"

namespace lab {

/// The ZooKeeper ensemble, modelled as one node that never fails. It keeps the brokers' sessions and stores
/// the metadata, but leaves all decisions to the broker that owns the znode /controller.
/// Kafka: what KafkaZkClient talks to.
class ZooKeeper {
public:
    ZooKeeper(Context& context, const SharedImage& image)
        : sessions_(context), store_(image), controller_(image->controller), epoch_(image->controllerEpoch) {}

    void handle(Context& context, const Delivery& delivery);

    const SharedImage& image() const { return store_.image(); }
    const BrokerSessions& sessions() const { return sessions_; }
    std::optional<BrokerId> controller() const { return controller_; }

private:
    void handle(Context& context, const Request& request);
    void handle(Context& context, timer::Control timer);
    void claim(Context& context, BrokerId broker);
    void onBrokersChanged(Context& context);
    void notifyWatchers(Context& context) const;

    BrokerSessions sessions_;
    MetadataStore store_;
    std::optional<BrokerId> controller_;
    ControllerEpoch epoch_;
};

} // namespace lab
