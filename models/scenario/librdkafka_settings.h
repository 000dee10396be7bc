#pragma once

#include "broker/kafka/config/settings.h"

#include <QString>

#include <optional>

namespace lab {

/// A setting in the Java client's spelling.
struct JavaSetting {
    QString key;
    QString value;
};

/// What one of librdkafka's settings is called in Java, where its key or its value differs. Empty for any
/// other setting.
std::optional<JavaSetting> fromLibrdkafka(Scope scope, const QString& key, const QString& value);
/// Whether librdkafka has a setting of that name, for a producer or a consumer.
bool isLibrdkafkaKey(const QString& key);

} // namespace lab
