#include "models/evidence/settings/client_settings.h"

#include "models/evidence/settings/spring_settings.h"
#include "models/scenario/config_parser.h"
#include "models/scenario/librdkafka_settings.h"
#include "models/scenario/limits.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace lab {

namespace {

constexpr std::size_t kMostProblems = 100;
constexpr std::array kScopesOfFile{Scope::Consumer, Scope::Producer, Scope::Broker};

/// Without the quotes, commas, brackets and comments of code and of Java's own printing.
QString bareValue(const QString& value) {
    static const QRegularExpression wrapping(R"(^["'\[]+|["'\]]*\}?,?(?:\s+(?:#|//).*)?$|\bclass )");
    static const QRegularExpression groupedDigits(R"(^\d{1,3}(?:_\d{3})+$)");
    QString bare = QString(value).remove(wrapping).trimmed();
    return bare.contains(groupedDigits) ? bare.remove('_') : bare;
}

/// The oldest version has the widest bounds.
const Setting* findInAnyVersion(Scope scope, const std::string& key) {
    const Setting* setting = KafkaVersion::oldest().settings(scope).find(key);
    return setting != nullptr ? setting : KafkaVersion::latest().settings(scope).find(key);
}

} // namespace

ClientSettings SettingsReader::fromText(const QString& file, const QString& text) {
    SettingsReader reader(file);
    std::vector<std::pair<QString, Property>> properties;
    try {
        properties = SpringSetting::propertiesInYaml(text);
    } catch (const InputError& error) {
        reader.settings_.problems.push_back(error.diagnostic());
    }
    static const QRegularExpression yaml(R"(^spring[\w.-]*:\s*$)", QRegularExpression::MultilineOption);
    static const QRegularExpression lineOfYaml(R"(^(?:[ \t]|spring).*)", QRegularExpression::MultilineOption);
    if (text.contains(yaml)) {
        std::ranges::copy(PropertiesFile::findIn(QString(text).remove(lineOfYaml)),
                          std::back_inserter(properties));
    } else {
        properties = PropertiesFile::findIn(text);
    }
    for (const auto& [key, property] : properties) {
        reader.addProperty(key, property);
    }
    return reader.finish();
}

ClientSettings SettingsReader::fromLog(const QString& file, int line, const Config& values) {
    SettingsReader reader(file);
    for (const auto& [key, value] : values) {
        reader.add(Scope::Consumer, toText(key), {toText(value), line});
    }
    std::erase_if(reader.settings_.consumer, [](const auto& given) {
        return findInAnyVersion(Scope::Consumer, given.first)->defaultValue == given.second;
    });
    return reader.finish();
}

void SettingsReader::addProperty(const QString& key, const Property& property) {
    static const QRegularExpression separators("[_-]");
    if (!key.startsWith("spring", Qt::CaseInsensitive)) {
        add(std::nullopt, key.toLower().replace(separators, "."), property);
    } else if (const std::optional<SpringSetting> setting = SpringSetting::of(key, property.value)) {
        settings_.isSpring = true;
        add(setting->scope, setting->key, {setting->value, property.line});
    }
}

void SettingsReader::add(std::optional<Scope> scope, const QString& key, const Property& property) {
    static const QRegularExpression placeholder(R"(\$\{[^:}]*:([^}]*)\})");
    const Property given{bareValue(QString(property.value).replace(placeholder, "\\1")), property.line};
    const YamlNode node{.kind = YamlNode::Kind::Scalar, .line = given.line, .text = given.value};
    try {
        if (key == "group.id" || key == toText(SpringSetting::kConcurrency)) {
            if (given.value.isEmpty() || given.value == "null" || given.value.contains("${")) {
                return;
            }
            if (key == "group.id") {
                settings_.group = GroupId{Field(key, node).name()};
            } else if (scope) {
                settings_.concurrency = Field(key, node).count(1, limits::kConsumers);
            }
        } else if (std::ranges::none_of(kScopesOfFile, [&](Scope any) {
                       return scope.value_or(any) == any && addModelled(any, key, given);
                   })) {
            noteUnknown(key, given.line);
        }
    } catch (const InputError& error) {
        settings_.problems.push_back(error.diagnostic());
    }
}

bool SettingsReader::addModelled(Scope scope, const QString& key, const Property& property) {
    const JavaSetting inJava =
        fromLibrdkafka(scope, key, property.value).value_or(JavaSetting{key, property.value});
    const Setting* setting = findInAnyVersion(scope, inJava.key.toStdString());
    if (setting == nullptr) {
        return false;
    }
    if (inJava.value.isEmpty() || inJava.value == "null") {
        return true;
    }
    if (inJava.value.contains("${")) {
        throw InputError(
            {property.line, filled(tr("%1 comes from a variable, whose value is unknown here"), key)});
    }

    Setting inAnyVersion = *setting;
    inAnyVersion.takesDuration = true;
    const YamlNode node{.kind = YamlNode::Kind::Scalar, .line = property.line, .text = inJava.value};
    const std::string value = ConfigParser::parseValue(inAnyVersion, Field(key, node));
    Config& config = scope == Scope::Consumer   ? settings_.consumer
                     : scope == Scope::Producer ? settings_.producer
                                                : settings_.broker;
    if (const auto earlier = config.find(setting->key); earlier != config.end() && earlier->second != value) {
        settings_.problems.push_back(
            {property.line, filled(tr("%1 is given twice, and this later value counts"), key)});
    }
    config[std::string(setting->key)] = value;
    lines_[std::string(setting->key)] = property.line;
    return true;
}

/// Only a key that is Kafka's, or nearly so, is ever shown. Any other text may be part of a secret.
void SettingsReader::noteUnknown(const QString& key, int line) {
    // Looking a key up is slow, and a log's other lines may seem to have very many.
    constexpr std::size_t kMostUnknownKeys = 2000;
    if (!key.contains('.') || unknownKeys_.size() >= kMostUnknownKeys || !unknownKeys_.insert(key).second) {
        return;
    }
    QStringList modelled{"group.id"};
    for (const Scope scope : kScopesOfFile) {
        if (ConfigParser::isKafkaKey(scope, key.toStdString())) {
            settings_.notModelled << key;
            return;
        }
        for (const Setting& setting : KafkaVersion::latest().settings(scope)) {
            modelled << toText(setting.key);
        }
    }
    if (isLibrdkafkaKey(key)) {
        settings_.notModelled << key;
    } else if (const std::optional<QString> meant = nearestWord(key, modelled)) {
        settings_.problems.push_back(
            {line, filled(tr("Kafka has no setting \"%1\", and ignores it. Did you mean %2?"), key, *meant)});
    }
}

/// Reports each combination with which a client would not start, and takes a setting of it away.
void SettingsReader::checkTogether(Scope scope, Config& config) {
    const std::map<ConfigConflict, std::vector<std::string_view>> culprits{
        {ConfigConflict::HeartbeatNotBelowSession, {"heartbeat.interval.ms", "session.timeout.ms"}},
        {ConfigConflict::IdempotenceImpossible, {"enable.idempotence"}},
        {ConfigConflict::DeliveryTimeoutTooShort, {"delivery.timeout.ms", "linger.ms", "request.timeout.ms"}},
        {ConfigConflict::TooManyInFlight, {"max.in.flight.requests.per.connection"}},
        {ConfigConflict::ClassicSettingGiven, {kClassicOnlyKeys.begin(), kClassicOnlyKeys.end()}},
    };
    while (const std::optional<ConfigConflict> conflict =
               findConflict(KafkaVersion::latest(), scope, config)) {
        const std::vector<std::string_view>& keys = culprits.at(*conflict);
        const auto culprit =
            std::ranges::find_if(keys, [&config](std::string_view key) { return config.contains(key); });
        try {
            ConfigParser::checkTogether(KafkaVersion::latest(), scope, config,
                                        Field({}, YamlNode::typed({})));
        } catch (const InputError& error) {
            settings_.problems.push_back(
                {culprit != keys.end() ? lineOf(*culprit) : 0, error.diagnostic().cause.section(';', 0, 0)});
        }
        if (culprit != keys.end()) {
            config.erase(std::string(*culprit));
        } else {
            config.clear();
        }
    }
}

/// These values are kept, as the brokers may have other bounds.
void SettingsReader::checkSession() {
    const ConfigReader brokers(KafkaVersion::latest().broker, settings_.broker);
    const ConfigReader consumer(KafkaVersion::latest().consumer, settings_.consumer);
    const Duration session = consumer.millis("session.timeout.ms");
    const Duration least = brokers.millis("group.min.session.timeout.ms");
    const Duration most = brokers.millis("group.max.session.timeout.ms");
    if (session < least || session > most) {
        settings_.problems.push_back(
            {lineOf("session.timeout.ms"),
             filled(tr("session.timeout.ms is kept, but brokers usually take only %1 to %2"), least, most)});
    }
}

ClientSettings SettingsReader::finish() {
    checkTogether(Scope::Consumer, settings_.consumer);
    checkTogether(Scope::Producer, settings_.producer);
    checkSession();
    if (auto clientId = settings_.consumer.extract("client.id")) {
        settings_.clientId = std::move(clientId.mapped());
    }
    settings_.notModelled.removeDuplicates();
    std::ranges::stable_sort(settings_.problems, {}, &Diagnostic::line);
    if (const std::size_t count = settings_.problems.size(); count > kMostProblems) {
        settings_.problems.resize(kMostProblems);
        settings_.problems.push_back({.cause = filled(tr("and %1 more"), count - kMostProblems)});
    }
    return std::move(settings_);
}

int SettingsReader::lineOf(std::string_view key) const {
    const auto found = lines_.find(key);
    return found != lines_.end() ? found->second : 0;
}

} // namespace lab
