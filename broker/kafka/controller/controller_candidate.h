#pragma once

#include "broker/kafka/controller/controller.h"

namespace lab {

/// A broker's part in ZooKeeper mode: it races for /controller whenever that is free, and runs the
/// controller while it holds it.
class ControllerCandidate {
public:
    void takeOffice(Context& context, MetadataImage stored, ControllerEpoch epoch);

    void handle(Context& context, const WatchNotification& news);
    void handle(Context& context, const ReplyTo& replyTo, const ControllerRequest& request);
    void handle(Context& context, timer::Control timer);
    static void handle(Context& context, const StoreMetadataResponse& stored);

    /// Null unless this broker takes itself for the controller.
    const Controller* controller() const { return controller_ ? &*controller_ : nullptr; }

private:
    void store(Context& context);

    std::optional<Controller> controller_;
};

} // namespace lab
