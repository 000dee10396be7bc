#pragma once

#include "models/run/snapshot.h"

namespace lab {

/// What it takes to write a simulated client in Java. The program reads the properties from
/// client.properties.
struct ClientCode {
    /// `consumer` has its group's topics and settings filled in.
    static ClientCode of(const GroupId& group, const ConsumerSpec& consumer, const KafkaVersion& kafka);
    static ClientCode of(const ProducerSpec& producer, const KafkaVersion& kafka);

    QString java;
    QString properties;
};

} // namespace lab
