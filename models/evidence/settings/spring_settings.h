#pragma once

#include "broker/kafka/config/settings.h"
#include "models/io/properties_file.h"

#include <QCoreApplication>
#include <QString>

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace lab {

/// What one of Spring Boot's properties means for Kafka.
struct SpringSetting {
    /// The key of the number of consumers in one process, which is not one of Kafka's.
    static constexpr std::string_view kConcurrency = "concurrency";

    /// Takes every spelling that Spring does. Empty for a property that sets nothing in Kafka's clients.
    static std::optional<SpringSetting> of(const QString& key, const QString& value);
    /// The properties in an application.yaml, with their keys joined by dots. Of several documents, only
    /// those for every profile are read. Throws InputError, whose message never quotes the text.
    static std::vector<std::pair<QString, Property>> propertiesInYaml(const QString& text);

    /// Empty for a property of both producers and consumers.
    std::optional<Scope> scope;
    QString key;
    QString value;

    Q_DECLARE_TR_FUNCTIONS(SpringSetting)
};

} // namespace lab
