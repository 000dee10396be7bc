#include "models/shell/program/tool.h"

#include "models/io/errors.h"
#include "models/io/properties_file.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

namespace lab::shell {

QString ToolContext::readFile(const QString& name) const {
    const std::optional<QString> text = filesAtStart.read(pathOf(name));
    if (!text) {
        throw Failure("java.nio.file.NoSuchFileException: " + name);
    }
    return *text;
}

Config ToolContext::readProperties(const QString& name) const {
    try {
        Config config;
        for (const auto& [key, property] : PropertiesFile::parse(readFile(name))) {
            config[key.toStdString()] = property.value.trimmed().toStdString();
        }
        return config;
    } catch (const InputError& error) {
        throw Failure(error.diagnostic().describe(name));
    }
}

TopicId ToolContext::nameTopic(const QString& name) const {
    const std::string text = name.toStdString();
    if (name.size() > limits::kNameLength) {
        throw KafkaException(
            ErrorCode::InvalidTopicException,
            filled("Topic name is invalid: the length of '%1' is longer than the max allowed length %2", name,
                   limits::kNameLength));
    }
    if (!isTopicName(text)) {
        const bool isOnlyDots = name == "." || name == "..";
        throw KafkaException(ErrorCode::InvalidTopicException,
                             "Topic name is invalid: " +
                                 (name.isEmpty()
                                      ? "the empty string is not allowed"
                                      : filled(isOnlyDots ? "'%1' is not allowed"
                                                          : "'%1' contains one or more characters other than "
                                                            "ASCII alphanumerics, '.', '_' and '-'",
                                               name)));
    }
    if (!names().topics.find(text) && std::ssize(names().topics) >= limits::kTopics) {
        throw Failure(filled("Rebalance Lab keeps no more than %1 names of topics.", limits::kTopics));
    }
    return host.nameTopic(text);
}

std::optional<TopicId> ToolContext::findTopic(const MetadataImage& image, const QString& name) const {
    const std::optional<TopicId> topic = names().topics.find(name.toStdString());
    return topic && image.partitionCount(*topic) > 0 ? topic : std::nullopt;
}

QString ToolContext::nameOf(TopicId topic) const {
    return toText(names().topics[topic]);
}

QString ToolContext::nameOf(TopicPartition partition) const {
    return toText(names().partition(partition));
}

const ToolAction& chosenAction(const Options& options, std::span<const ToolAction> actions) {
    QStringList names;
    for (const ToolAction& action : actions) {
        names << action.name;
    }
    const QString chosen =
        options.requireOneOf(names, "Command must include exactly one action: --" + names.join(", --"));
    return actions[static_cast<std::size_t>(names.indexOf(chosen))];
}

QString Tool::help(const KafkaVersion& kafka) const {
    constexpr qsizetype kOptionWidth = 36;
    QStringList lines{summary, QString("Option").leftJustified(kOptionWidth) + " Description"};
    for (const Option& option : options.known) {
        lines << filled("--%1 %2", option.nameUnder(kafka), option.value).leftJustified(kOptionWidth) + ' ' +
                     option.help;
    }
    if (!options.lacking.isEmpty()) {
        lines << "Rebalance Lab does not have: --" + options.lacking.join(", --");
    }
    return lines.join('\n');
}

} // namespace lab::shell
