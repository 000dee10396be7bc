#include "models/evidence/settings/spring_settings.h"

#include "models/io/errors.h"
#include "models/scenario/yaml_tree.h"
#include "models/text/durations.h"
#include "models/text/words.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <iterator>
#include <map>

namespace lab {

namespace {

/// Spring ignores case, dashes and underscores, and in the environment, dots too.
QString relaxedForm(const QString& key) {
    static const QRegularExpression separators("[._-]");
    return key.toLower().remove(separators);
}

/// Spring's durations and sizes have units, which Kafka's settings lack.
QString withoutUnit(const QString& key, const QString& value) {
    static const QRegularExpression size(R"(^(\d{1,9})\s*([KM]?)B$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (const std::optional<Duration> time = key.endsWith(".ms") ? parseDuration(value) : std::nullopt) {
        return toText(time->count());
    }
    const QRegularExpressionMatch match = size.match(value);
    const std::map<QString, int> shifts{{"", 0}, {"K", 10}, {"M", 20}};
    return match.hasMatch() ? toText(match.captured(1).toLongLong() << shifts.at(match.captured(2).toUpper()))
                            : value;
}

void flattenYaml(const YamlNode& node, const QString& key, int line,
                 std::vector<std::pair<QString, Property>>& properties) {
    for (std::size_t index = 0; index < node.keys.size(); ++index) {
        const YamlNode& inner = node.keys[index];
        flattenYaml(node.items[index],
                    key.isEmpty() || inner.text.startsWith('[') ? key + inner.text : key + '.' + inner.text,
                    inner.line, properties);
    }
    QStringList items;
    std::ranges::transform(node.items, std::back_inserter(items), &YamlNode::text);
    if (node.kind == YamlNode::Kind::Scalar || node.kind == YamlNode::Kind::List) {
        properties.emplace_back(key, Property{node.text + items.join(','), line});
    }
}

} // namespace

std::optional<SpringSetting> SpringSetting::of(const QString& key, const QString& value) {
    static const QRegularExpression passedOn(
        R"(^spring[._]kafka[._](?:(consumer|producer)[._])?properties[._\[]([^\]]+)\]?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const std::map<QString, QString> ownNames{
        {"listenerconcurrency", toText(kConcurrency)},
        {"consumergroupid", "group.id"},
        {"consumerclientid", "client.id"},
        {"consumerautooffsetreset", "auto.offset.reset"},
        {"consumerenableautocommit", "enable.auto.commit"},
        {"consumerautocommitinterval", "auto.commit.interval.ms"},
        {"consumermaxpollrecords", "max.poll.records"},
        {"consumermaxpollinterval", "max.poll.interval.ms"},
        {"consumerheartbeatinterval", "heartbeat.interval.ms"},
        {"consumerfetchmaxwait", "fetch.max.wait.ms"},
        {"consumerfetchminsize", "fetch.min.bytes"},
        {"consumerisolationlevel", "isolation.level"},
        {"produceracks", "acks"},
        {"producerretries", "retries"},
        {"producerbatchsize", "batch.size"},
        {"producerbuffermemory", "buffer.memory"},
    };
    const auto scopeNamed = [](const QString& word) -> std::optional<Scope> {
        return word.isEmpty()
                   ? std::nullopt
                   : std::optional(word.startsWith("producer", Qt::CaseInsensitive) ? Scope::Producer
                                                                                    : Scope::Consumer);
    };
    if (const QRegularExpressionMatch match = passedOn.match(key); match.hasMatch()) {
        return {{scopeNamed(match.captured(1)), match.captured(2).toLower().replace('_', '.'), value}};
    }
    const QString relaxed = relaxedForm(key);
    const auto own = relaxed.startsWith("springkafka") ? ownNames.find(relaxed.sliced(11)) : ownNames.end();
    return own != ownNames.end() ? std::optional<SpringSetting>(
                                       {scopeNamed(own->first), own->second, withoutUnit(own->second, value)})
                                 : std::nullopt;
}

std::vector<std::pair<QString, Property>> SpringSetting::propertiesInYaml(const QString& text) {
    // A part ends at a new document or at a line that is not YAML's, such as a prompt. Maven's @version@ is
    // not YAML either.
    static const QRegularExpression part(R"(^spring[\w.-]*:[^\n]*(?:\n(?:[ \t#][^\n]*)?)*)",
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression filtered(R"(@[\w.-]+@)");
    std::vector<std::pair<QString, Property>> all;
    constexpr int kMostParts = 200;
    int parts = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        if (++parts > kMostParts) {
            throw InputError(
                filled(tr("only %1 blocks of Spring's settings can be read from one file"), kMostParts));
        }
        const QString linesBefore(text.first(match.capturedStart()).count('\n'), '\n');
        std::vector<std::pair<QString, Property>> properties;
        try {
            flattenYaml(parseYaml(linesBefore + match.captured().replace(filtered, "filtered")), {}, 0,
                        properties);
        } catch (const InputError& error) {
            throw InputError({error.diagnostic().line,
                              tr("this is not valid YAML; look at its indentation and its quotes")});
        }
        const auto namesProfile = [](const auto& property) {
            return property.first == "spring.profiles" ||
                   property.first == "spring.config.activate.on-profile";
        };
        if (std::ranges::none_of(properties, namesProfile)) {
            std::ranges::copy(properties, std::back_inserter(all));
        }
    }
    return all;
}

} // namespace lab
