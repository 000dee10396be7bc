#pragma once

#include "broker/core/names.h"
#include "broker/kafka/node/delivery.h"

#include <QString>

namespace lab {

/// A request or response in words. Kafka's own names of requests and fields are never translated.
struct MessageText {
    struct Field {
        QString name;
        QString value;
    };

    static MessageText of(const Delivery& message, const Names& names);

    /// "JoinGroup"
    QString api;
    bool isResponse = false;
    ErrorCode error = ErrorCode::None;
    /// The few words that matter most: "generation 1, leader".
    QString gist;
    std::vector<Field> fields;

    /// The text on the message's arrow in a sequence diagram.
    QString label() const;
};

} // namespace lab
