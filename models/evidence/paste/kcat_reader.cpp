#include "models/evidence/paste/kcat_reader.h"

#include "models/text/words.h"

namespace lab {

bool KcatReader::read() {
    return readBrokerCount() || readBroker() || readTopic() || readPartition();
}

bool KcatReader::readBrokerCount() {
    static const QRegularExpression count(R"(^(\d+) brokers:$)");
    const QRegularExpressionMatch match = count.match(text_.line().text);
    if (match.hasMatch()) {
        brokerCount_ = match.captured(1).toInt();
        brokers_.clear();
        text_.skip();
    }
    return match.hasMatch();
}

bool KcatReader::readBroker() {
    static const QRegularExpression broker(R"(^broker (\d{1,9}) at\b)");
    const QRegularExpressionMatch match = broker.match(text_.line().text);
    if (match.hasMatch()) {
        brokers_.insert({match.captured(1).toInt()});
        if (std::ssize(brokers_) == brokerCount_) {
            draft_.liveBrokers = brokers_;
        }
        text_.skip();
    }
    return match.hasMatch();
}

bool KcatReader::readTopic() {
    static const QRegularExpression start(R"(^topic ["“])");
    static const QRegularExpression topic(R"(^topic["“](.+)["”]with(\d+)partitions?:)");
    const int line = text_.line().number;
    const QRegularExpressionMatch match =
        text_.line().text.contains(start) ? takeMatch(topic) : QRegularExpressionMatch();
    if (!match.hasMatch()) {
        return false;
    }
    topic_ = match.captured(1);
    if (match.captured(2) == "0") {
        draft_.unread.push_back({line, filled(tr("kcat found no partitions of topic %1"), topic_)});
    } else {
        draft_.topics.addSummary(topic_, {.partitionCount = match.captured(2)}, line);
    }
    return true;
}

bool KcatReader::readPartition() {
    static const QRegularExpression start(R"(^partition \d+, leader\b)");
    // An error such as "Broker: Leader not available" may follow a comma.
    static const QRegularExpression partition(
        R"(^partition(\d+),leader(-?\d+),replicas:([\d,]*),isrs:((?:\d+(?:,\d+)*+)?+)(?!,$))");
    const int line = text_.line().number;
    if (!text_.line().text.contains(start)) {
        return false;
    }
    const QRegularExpressionMatch match = takeMatch(partition);
    if (!match.hasMatch()) {
        throw InputError({line, tr("this partition's line lacks some of its fields; is it cut off?")});
    }
    const QString topic = topic_.isEmpty() ? draft_.topicOfOutput(line) : topic_;
    draft_.topics.addPartition(
        topic, {match.captured(1), match.captured(2), match.captured(3), match.captured(4)}, line);
    return true;
}

QRegularExpressionMatch KcatReader::takeMatch(const QRegularExpression& pattern) {
    constexpr int kMostLines = 4;
    QRegularExpressionMatch best;
    int bestLines = 0;
    for (int lines = 1; lines <= kMostLines && text_.has(lines - 1); ++lines) {
        const QString joined = text_.joinedAtWords(lines).remove(' ');
        const QRegularExpressionMatch match = pattern.match(joined);
        const bool takesWholeLine = match.capturedEnd() == joined.size();
        if (match.hasMatch() && (!best.hasMatch() || takesWholeLine)) {
            best = match;
            bestLines = lines;
        }
    }
    text_.skip(bestLines);
    return best;
}

} // namespace lab
