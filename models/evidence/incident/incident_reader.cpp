#include "models/evidence/incident/incident_reader.h"

#include "models/evidence/logs/log_findings.h"
#include "models/evidence/logs/log_time.h"
#include "models/evidence/paste/paste_reader.h"
#include "models/io/line_reader.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <iterator>
#include <limits>
#include <memory>
#include <ranges>
#include <set>
#include <utility>

namespace lab {

namespace {

/// An application's own lines have a time near their start, or are a stack trace.
bool looksLikeLogLine(std::string_view line) {
    return line.starts_with("\tat ") || line.starts_with("[pod/") ||
           findLogTime(line.substr(0, 60)).has_value();
}

} // namespace

IncidentReader::IncidentReader(const std::vector<IncidentInput>& inputs, const Progress& progress) {
    std::vector<double> ends{0};
    for (const IncidentInput& input : inputs) {
        ends.push_back(ends.back() + 1 +
                       static_cast<double>(input.text ? input.text->size() : QFileInfo(input.name).size()));
    }
    checkSize(static_cast<std::int64_t>(ends.back()));
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        read(inputs[index], partOf(progress, ends[index] / ends.back(), ends[index + 1] / ends.back()));
    }
    readSettings();
}

void IncidentReader::read(const IncidentInput& input, const Progress& progress) {
    const QString name = input.name == "-" ? tr("standard input") : input.name;
    incident_.files.push_back({name});
    logReader_.startFile(name);
    bytesOfFile_ = 0;
    const auto onLine = [this](std::string_view line) {
        readLine(line);
    };
    const auto size = static_cast<double>(std::max<qint64>(QFileInfo(input.name).size(), 1));
    const auto onChunk = [&](std::int64_t fileBytes, std::int64_t textBytes) {
        checkSize(bytes_ + textBytes);
        progress(std::clamp(static_cast<double>(fileBytes) / size, 0.0, 0.999));
    };
    try {
        if (input.text) {
            LineReader::readText(input.text->toStdString(), onLine);
        } else {
            LineReader::readFile(input.name, onLine, onChunk);
        }
    } catch (const InputError& error) {
        throw InputError(error.diagnostic(), name);
    }
    logReader_.finishFile();
    bytes_ += bytesOfFile_;
    otherTexts_.push_back(bytesOfFile_ <= limits::kPasteBytes ? toText(otherText_) : QString());
    otherText_.clear();
    if (bytesOfFile_ > limits::kPasteBytes) {
        incident_.notes << filled(tr("%1 is larger than %2 MiB, so it is read only as a log."),
                                  QFileInfo(name).fileName(), limits::kPasteBytes >> 20);
    }
    progress(1);
}

void IncidentReader::readLine(std::string_view line) {
    const LogReader::LineKind kind = logReader_.read(line);
    Incident::File& file = incident_.files.back();
    ++file.lines;
    file.understood += kind == LogReader::LineKind::Understood ? 1 : 0;
    bytesOfFile_ += std::ssize(line) + 1;
    if (bytesOfFile_ <= limits::kPasteBytes) {
        // Before the first line of a log, anything may be a prompt with a time in it.
        otherText_ +=
            kind == LogReader::LineKind::Unknown && (file.understood == 0 || !looksLikeLogLine(line))
                ? line
                : std::string_view();
        otherText_ += '\n';
    }
}

void IncidentReader::checkSize(std::int64_t bytes) {
    if (bytes > limits::kLogBytes) {
        throw InputError(
            filled(tr("the files together are larger than the limit of %1 GiB"), limits::kLogBytes >> 30));
    }
}

std::optional<QString> IncidentReader::scenarioText() const {
    const auto hasKey = [this](const QString& names) {
        const QString pattern = "(?:^|[{,]\\s*)[ \"]{0,3}(?:" + names + ")\"?\\s*:";
        return otherTexts_.front().contains(QRegularExpression(
            pattern, QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption));
    };
    const bool isScenario = otherTexts_.size() == 1 && incident_.files.front().understood == 0 &&
                            hasKey("version") && hasKey("cluster|topics|groups|duration|steps") &&
                            !otherTexts_.front().contains("\nspring:");
    return isScenario ? std::optional(otherTexts_.front()) : std::nullopt;
}

bool IncidentReader::hasLogsOrSettings() const {
    return std::ranges::any_of(
        incident_.files, [](const Incident::File& file) { return file.understood > 0 || file.hasSettings; });
}

Incident IncidentReader::finish() {
    readLogs();
    readToolOutput();
    addLimitsFromSettings();
    incident_.findings = ranked(std::move(incident_.findings));
    if (!hasLogsOrSettings() && !incident_.import) {
        throw pasteError_.value_or(
            InputError({.cause = tr("nothing here is a Kafka client's or broker's log about a group, a "
                                    "client's settings, or the output of Kafka's tools")},
                       incident_.files.size() == 1 ? incident_.files.front().name : QString()));
    }
    if (pasteError_) {
        incident_.notes << filled(tr("Left out: %1."), pasteError_->what());
    }
    return std::move(incident_);
}

void IncidentReader::readSettings() {
    for (std::size_t index = 0; index < otherTexts_.size(); ++index) {
        if (ClientSettings settings =
                SettingsReader::fromText(incident_.files[index].name, otherTexts_[index]);
            !settings.isEmpty()) {
            incident_.files[index].hasSettings = true;
            incident_.settings.push_back(std::move(settings));
        }
    }
    for (const LoggedConfig& config : logReader_.configs()) {
        const auto line =
            static_cast<int>(std::min<std::int64_t>(config.line, std::numeric_limits<int>::max()));
        incident_.settings.push_back(
            SettingsReader::fromLog(logReader_.sources()[config.source].file, line, config.values));
    }
}

void IncidentReader::readLogs() {
    std::map<std::string, std::string> groupsOfClients;
    for (const ClientSettings& settings : incident_.settings) {
        if (settings.group) {
            groupsOfClients[settings.clientId] = settings.group->value;
        }
    }
    incident_.logs = Logs::of(logReader_.takeEntries(), logReader_.sources(), groupsOfClients);
    for (const LoggedGroup& group : incident_.logs.groups) {
        incident_.histories.push_back(LoggedHistory::of(group, incident_.logs));
    }
    incident_.findings = findingsOf(incident_.logs, incident_.histories);
    if (logReader_.dropped() > 0) {
        incident_.notes << filled(
            tr("Only the first %1 routine lines and as many with trouble are used, which leaves out %2."),
            limits::kLogEntries, logReader_.dropped());
    }
    if (logReader_.mixesZones()) {
        incident_.notes << tr("Times with a zone are shown in UTC. Some logs name no zone, so unless they "
                              "are in UTC too, their lines are out of order with the others.");
    }
    if (!incident_.logs.groups.empty() && !logReader_.hasTimes()) {
        incident_.notes << tr("The lines have no times, so they are taken to be a second apart.");
    }
}

/// All outputs are read as one text, as one may describe the topics of a group in another.
void IncidentReader::readToolOutput() {
    static const QRegularExpression sign(
        // The headers of tables.
        R"(\bPARTITIONS?\b.*\b[A-Z-]{3,}\b|\bCONSUMER-ID\b|\bCOORDINATOR\b.*\bSTATE\b)"
        // A topic, as kafka-topics or kcat describes it.
        R"(|Partition(?:Count)?: ?\d|partition \d+, leader)"
        // A row of offsets without its header.
        R"(|^\W*(?:\S+ +)?\S+ +\d+ +(?:\d+|-) +\d+ +(?:\d+|-)(?: |$))",
        QRegularExpression::MultilineOption);
    QString text;
    std::map<std::int64_t, std::size_t> starts;
    for (std::size_t index = 0; index < otherTexts_.size(); ++index) {
        if (otherTexts_[index].contains(sign)) {
            starts[text.count('\n')] = index;
            text += otherTexts_[index] + '\n';
        }
    }
    if (starts.empty()) {
        return;
    }
    try {
        incident_.import = std::make_shared<const Import>(PasteReader::read(text));
    } catch (const InputError& error) {
        const auto [start, index] = *std::prev(starts.lower_bound(std::max(error.diagnostic().line, 1)));
        pasteError_.emplace(Diagnostic{std::max(error.diagnostic().line - static_cast<int>(start), 0),
                                       error.diagnostic().cause},
                            incident_.files[index].name);
        return;
    }
    for (const std::size_t index : std::views::values(starts)) {
        incident_.files[index].hasToolOutput = true;
    }
    Findings findings = incident_.import->findings();
    placeEvidence(findings, starts);
    std::ranges::move(findings, std::back_inserter(incident_.findings));
}

void IncidentReader::placeEvidence(Findings& findings, const std::map<std::int64_t, std::size_t>& starts) {
    std::map<std::size_t, QStringList> lines;
    for (Finding& finding : findings) {
        for (Evidence& place : finding.evidence) {
            const std::int64_t line = std::max<std::int64_t>(place.line, 1);
            const auto [start, index] = *std::prev(starts.lower_bound(line));
            if (!lines.contains(index)) {
                lines[index] = otherTexts_[index].split('\n');
            }
            place = {.file = incident_.files[index].name, .line = line - start};
            incident_.toolLines[{place.file, place.line}] = lines[index].value(place.line - 1).simplified();
        }
    }
}

/// A finding says which limit ran out only if all settings that may be its members' agree on it.
void IncidentReader::addLimitsFromSettings() {
    for (Finding& finding : incident_.findings) {
        const bool isSession =
            finding.cause == Cause::SessionTimeout && finding.groupType == GroupType::Classic;
        std::set<Duration> values;
        for (const ClientSettings& settings : incident_.settings) {
            const char* key = isSession ? "session.timeout.ms" : "max.poll.interval.ms";
            if (settings.group == finding.group &&
                (settings.clientId.empty() ? settings.consumer.contains(key)
                                           : finding.members.contains(settings.clientId))) {
                values.insert(ConfigReader(KafkaVersion::latest().consumer, settings.consumer).millis(key));
            }
        }
        if ((isSession || finding.cause == Cause::PollTimeout) && !finding.limit && values.size() == 1) {
            finding.limit = *values.begin();
        }
    }
}

} // namespace lab
