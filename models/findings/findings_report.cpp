#include "models/findings/findings_report.h"

#include "models/findings/finding_text.h"
#include "models/text/words.h"

#include <QStringList>

#include <ranges>
#include <utility>

namespace lab {

QString FindingsReport::text(const Findings& findings) {
    constexpr std::size_t kMostTold = 20;
    if (findings.empty()) {
        return tr("Findings: none.") + '\n';
    }
    QStringList lines{tr("Findings, the most harmful first:")};
    int number = 0;
    for (const Finding& finding : findings | std::views::take(kMostTold)) {
        const FindingText words(finding);
        lines << filled("%1. %2 [%3]", ++number, words.title(), infoOf(finding.cause).name);
        for (const QString& line :
             {Words::sentences(words.whatHappened(), words.cost()), words.why(), words.otherCause(),
              Words::sentences(Words::sentences(words.settings(), words.evidence()),
                               filled(tr("Lesson: %1."), infoOf(finding.cause).lesson))}) {
            if (!line.isEmpty()) {
                lines << "   " + line;
            }
        }
    }
    if (findings.size() > kMostTold) {
        lines << filled(tr("and %1 more, which explain --json lists"), findings.size() - kMostTold);
    }
    return lines.join('\n') + '\n';
}

ReportJson FindingsReport::json(const Findings& findings) {
    ReportJson list = ReportJson::array();
    for (const Finding& finding : findings) {
        ReportJson partitions = ReportJson::array();
        for (const PartitionName& partition : finding.partitions) {
            partitions.push_back(nameOf(partition));
        }
        ReportJson evidence = ReportJson::array();
        for (const Evidence& place : finding.evidence) {
            evidence.push_back(place.at
                                   ? ReportJson{{"t", (*place.at - kStart).count()}}
                                   : ReportJson{{"file", place.file.toStdString()}, {"line", place.line}});
        }
        const FindingText words(finding);
        list.push_back({
            {"cause", infoOf(finding.cause).name},
            {"group", finding.group ? ReportJson(finding.group->value) : ReportJson()},
            {"members", finding.members},
            {"partitions", std::move(partitions)},
            {"settings", finding.settings()},
            {"evidence", std::move(evidence)},
            {"times", finding.times},
            {"text", Words::sentences(Words::sentences(words.whatHappened(), words.cost()),
                                      Words::sentences(words.why(), words.otherCause()))
                         .toStdString()},
        });
    }
    return list;
}

} // namespace lab
