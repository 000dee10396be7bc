#pragma once

#include "broker/runtime/alarm.h"
#include "broker/sim/applications/application.h"

namespace lab {

/// Drives one application: it hands each delivery to the client that it is for, lets the application run, and
/// sets a timer for the next moment that the application has asked about.
class EventLoop {
public:
    ClientContext contextIn(const Context& context) { return {context, nextCorrelation_}; }

    void deliver(Context& context, Application& application, Delivery& delivery);
    void run(ClientContext& context, Application& application);
    /// Makes sure that the application runs no later than `moment`.
    void wakeAt(Context& context, Instant moment);

private:
    Alarm alarm_;
    CorrelationId nextCorrelation_;
};

} // namespace lab
