#include "broker/kafka/config/settings.h"

#include "broker/kafka/config/setting_tables.h"

#include <vector>

namespace lab {

namespace {

std::vector<Setting> allBrokerSettings() {
    std::vector<Setting> settings(ownBrokerSettings().begin(), ownBrokerSettings().end());
    for (Setting setting : topicSettings()) {
        setting.key = setting.brokerKey;
        settings.push_back(setting);
    }
    return settings;
}

} // namespace

std::span<const Setting> settingsOf(Scope scope) {
    switch (scope) {
    case Scope::Topic:
        return topicSettings();
    case Scope::Producer:
        return producerSettings();
    case Scope::Consumer:
        return consumerSettings();
    case Scope::Broker:
        break;
    }
    static const std::vector<Setting> brokerSettings = allBrokerSettings();
    return brokerSettings;
}

const Setting* findSetting(Scope scope, std::string_view key) {
    for (const Setting& setting : settingsOf(scope)) {
        if (setting.key == key) {
            return &setting;
        }
    }
    return nullptr;
}

} // namespace lab
