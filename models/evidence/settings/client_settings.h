#pragma once

#include "broker/kafka/config/config.h"
#include "models/io/errors.h"
#include "models/io/properties_file.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace lab {

/// The settings of one application, from a file or from a block in its log. It has only what the lab models,
/// and so never a password or a key.
struct ClientSettings {
    /// Whether anything in the text was one of Kafka's settings.
    bool isEmpty() const {
        return !group && clientId.empty() && consumer.empty() && producer.empty() && broker.empty() &&
               notModelled.isEmpty() && problems.empty() && !isSpring;
    }

    QString file;
    std::optional<GroupId> group;
    std::string clientId;
    /// The values are in canonical form, and can be used together.
    Config consumer;
    Config producer;
    Config broker;
    /// The number of consumers in one process, where Spring says so.
    std::optional<std::int32_t> concurrency;
    bool isSpring = false;
    /// The keys that were left out.
    QStringList notModelled;
    /// Each of these settings has been left out too, unless its message says otherwise.
    std::vector<Diagnostic> problems;
};

class SettingsReader {
    Q_DECLARE_TR_FUNCTIONS(SettingsReader)

public:
    /// Finds Java's, librdkafka's and Spring Boot's settings among any other lines.
    static ClientSettings fromText(const QString& file, const QString& text);
    /// Takes the values of a "ConsumerConfig values:" block that are not the defaults.
    static ClientSettings fromLog(const QString& file, int line, const Config& values);

private:
    explicit SettingsReader(const QString& file) : settings_{.file = file} {}

    void addProperty(const QString& key, const Property& property);
    void add(std::optional<Scope> scope, const QString& key, const Property& property);
    /// Returns false if the scope has no such setting.
    bool addModelled(Scope scope, const QString& key, const Property& property);
    void noteUnknown(const QString& key, int line);
    void checkTogether(Scope scope, Config& config);
    void checkSession();
    ClientSettings finish();
    int lineOf(std::string_view key) const;

    ClientSettings settings_;
    std::map<std::string, int, std::less<>> lines_;
    std::set<QString> unknownKeys_;
};

} // namespace lab
