#pragma once

#include "broker/kafka/controller/controller.h"

namespace lab {

/// A broker's part in the controller election of ZooKeeper mode. The broker tries to create the znode
/// /controller whenever it is missing, and runs the Controller while it owns the znode.
/// Kafka: KafkaController.elect().
class ControllerCandidate {
public:
    void becomeController(Context& context, MetadataImage stored, ControllerEpoch epoch);

    void handle(Context& context, const WatchNotification& news);
    void handle(Context& context, const ReplyTo& replyTo, const ControllerRequest& request);
    void handle(Context& context, timer::Control timer);
    static void handle(Context& context, const StoreMetadataResponse& stored);

    /// Null unless this broker believes that it is the controller.
    const Controller* controller() const { return controller_ ? &*controller_ : nullptr; }

private:
    void store(Context& context);

    std::optional<Controller> controller_;
};

} // namespace lab
