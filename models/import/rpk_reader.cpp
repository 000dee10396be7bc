#include "models/import/rpk_reader.h"

#include "models/text/words.h"

namespace lab {

bool RpkReader::read() {
    static const QStringList titles{"SUMMARY", "CONFIGS", "PARTITIONS"};
    if (titles.contains(text_.line().text)) {
        text_.skip();
        return true;
    }
    return readGroupSummary() || readTopicSummary() || readSettings();
}

bool RpkReader::readGroupSummary() {
    static const QStringList names{"GROUP", "COORDINATOR", "COORDINATOR-NODE", "COORDINATOR-PARTITION",
                                   "STATE", "BALANCER",    "MEMBERS",          "TOTAL-LAG"};
    const QHash<QString, QString> values = valuesAhead(names);
    if (values.size() < 2) {
        return false;
    }
    draft_.namedGroup = values.value("GROUP", draft_.namedGroup);
    draft_.isAboutShareGroups = false;
    TableLayout::Row state;
    for (const auto& [name, column] : {std::pair("STATE", "STATE"),
                                       {"BALANCER", "ASSIGNMENT-STRATEGY"},
                                       {"MEMBERS", "#MEMBERS"},
                                       {"COORDINATOR", "COORDINATOR"},
                                       {"COORDINATOR-NODE", "COORDINATOR"}}) {
        if (const QString value = values[name].section(' ', 0, 0); !value.isEmpty() && value != "-") {
            state[column] = value;
        }
    }
    draft_.group(draft_.namedGroup).addSummary(state, text_.line().number);
    text_.skip(static_cast<int>(values.size()));
    return true;
}

bool RpkReader::readTopicSummary() {
    static const QStringList names{"NAME", "INTERNAL", "PARTITIONS", "REPLICAS"};
    const QHash<QString, QString> values = valuesAhead(names);
    if (!values.contains("NAME") || !values.contains("PARTITIONS")) {
        return false;
    }
    draft_.namedTopic = values["NAME"];
    draft_.topics.addSummary(draft_.namedTopic, {values["PARTITIONS"], values["REPLICAS"], false},
                             text_.line().number);
    text_.skip(static_cast<int>(values.size()));
    return true;
}

bool RpkReader::readSettings() {
    static const QRegularExpression setting(R"(^([a-z][\w.]*) (?:(.*) )?(\w+_CONFIG)$)");
    if (text_.line().text != "KEY VALUE SOURCE") {
        return false;
    }
    const QString topic = draft_.topicOfOutput(text_.line().number);
    text_.skip();
    while (text_.has()) {
        const QRegularExpressionMatch alone = setting.match(text_.line().text);
        const QRegularExpressionMatch match =
            alone.hasMatch() ? alone : setting.match(text_.joinedAtWords(2));
        if (!match.hasMatch()) {
            break;
        }
        // Like kafka-topics, this leaves out the settings that nobody has changed.
        if (match.captured(3) != "DEFAULT_CONFIG") {
            draft_.topics.addSetting(topic, match.captured(1), match.captured(2), text_.line().number);
        }
        text_.skip(alone.hasMatch() ? 1 : 2);
    }
    return true;
}

QHash<QString, QString> RpkReader::valuesAhead(const QStringList& names) const {
    QHash<QString, QString> values;
    for (int ahead = 0; text_.has(ahead); ++ahead) {
        const QString& text = text_.line(ahead).text;
        const QString name = text.left(text.indexOf(' '));
        // The first name begins a summary, so further down it begins the next one.
        if (!names.contains(name) || values.contains(name) || (ahead > 0 && name == names.front())) {
            break;
        }
        values[name] = text.mid(name.size() + 1);
    }
    return values;
}

} // namespace lab
