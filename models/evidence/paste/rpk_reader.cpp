#include "models/evidence/paste/rpk_reader.h"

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
    const auto [values, lines] = summaryAhead(names);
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
    text_.skip(lines);
    return true;
}

bool RpkReader::readTopicSummary() {
    static const QStringList names{"NAME", "INTERNAL", "PARTITIONS", "REPLICAS"};
    const auto [values, lines] = summaryAhead(names);
    if (!values.contains("NAME") || !values.contains("PARTITIONS")) {
        return false;
    }
    draft_.namedTopic = values["NAME"];
    draft_.topics.addSummary(draft_.namedTopic, {values["PARTITIONS"], values["REPLICAS"], false},
                             text_.line().number);
    text_.skip(lines);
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

RpkReader::Summary RpkReader::summaryAhead(const QStringList& names) const {
    const auto nameAt = [this](int ahead) {
        return text_.has(ahead) ? text_.line(ahead).text.section(' ', 0, 0) : QString();
    };
    Summary summary;
    while (names.contains(nameAt(summary.lines))) {
        const QString name = nameAt(summary.lines);
        // A summary begins with the first of `names`, so meeting that name further down means that the next
        // summary has begun.
        if (summary.values.contains(name) || (summary.lines > 0 && name == names.front())) {
            break;
        }
        QString& value = summary.values[name];
        value = text_.line(summary.lines).text.mid(name.size() + 1);
        const int next = ++summary.lines;
        // A single word between two lines of a summary is a value that was wrapped, or the rest of one.
        if (names.contains(nameAt(next + 1)) && !names.contains(nameAt(next)) &&
            !text_.line(next).text.contains(' ')) {
            value += text_.line(next).text;
            ++summary.lines;
        }
    }
    return summary;
}

} // namespace lab
