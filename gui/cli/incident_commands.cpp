#include "gui/cli/incident_commands.h"

#include "gui/cli/terminal.h"
#include "gui/export/team_report.h"
#include "models/advice/advice_report.h"
#include "models/evidence/incident/incident_reader.h"
#include "models/evidence/incident/incident_report.h"
#include "models/evidence/incident/reproduction.h"
#include "models/findings/findings_report.h"
#include "models/findings/run_findings.h"
#include "models/io/files.h"
#include "models/lesson/course.h"
#include "models/text/spelling.h"
#include "models/text/words.h"

#include <QFileInfo>
#include <QString>

#include <algorithm>
#include <iostream>
#include <iterator>
#include <memory>
#include <optional>

namespace lab {

namespace {

void checkWritableIfAsked(const std::string& path) {
    if (!path.empty()) {
        Files::checkWritable(toText(path));
    }
}

} // namespace

void IncidentCommands::explain(const ExplainOptions& options) {
    checkWritableIfAsked(options.output);
    const std::string& first = options.files.front();
    if (options.files.size() == 1 && !QFileInfo::exists(toText(first)) &&
        findLoosely(toText(first), Course::ids())) {
        explainRun(SourceFile::read({first}).scenario, options);
        return;
    }
    std::vector<IncidentInput> inputs;
    for (const std::string& file : options.files) {
        inputs.push_back({toText(file)});
    }
    IncidentReader reader(inputs, TerminalProgress());
    if (const std::optional<QString> text = reader.scenarioText()) {
        // A pipe cannot be read a second time.
        explainRun(QFileInfo(toText(first)).isFile() ? SourceFile::read({first}).scenario
                                                     : ScenarioFile::parse(*text).scenario,
                   options);
        return;
    }
    const Incident incident = reader.finish();
    std::cout << (options.json
                      ? IncidentReport::json(incident)
                      : (IncidentReport::text(incident) + '\n' + FindingsReport::text(incident.findings))
                            .toStdString());
    if (!options.output.empty()) {
        reproduce(incident, options);
    }
}

void IncidentCommands::explainRun(const Scenario& scenario, const ExplainOptions& options) {
    const SharedSnapshot snapshot = snapshotAt(scenario, kStart + scenario.duration, TerminalProgress());
    const Findings findings = findingsOf(*snapshot);
    std::cout << (options.json ? IncidentReport::json(*snapshot, findings)
                               : FindingsReport::text(findings).toStdString());
    if (!options.output.empty()) {
        ScenarioFile::save(toText(options.output), scenario);
    }
}

void IncidentCommands::reproduce(const Incident& incident, const ExplainOptions& options) {
    const LoggedGroup* group =
        options.group.empty() ? incident.mainGroup() : incident.findLogged(GroupId{options.group});
    if (group == nullptr && !options.group.empty()) {
        throw InputError(filled(tr("--group: the logs have no group \"%1\""), options.group));
    }
    const Reproduction reproduction(incident, group);
    ScenarioFile::save(toText(options.output), reproduction.scenario());
    if (options.json) {
        for (const QString& assumption : reproduction.assumptions()) {
            printError(filled(tr("assumed: %1"), assumption));
        }
        return;
    }
    const QString verdict = reproduction.verdict(TerminalProgress());
    std::cout << filled(tr("\nAssumed for %1\n- %2\n\n%3\n"), options.output,
                        reproduction.assumptions().join("\n- "), verdict)
                     .toStdString();
}

void IncidentCommands::advise(const AdviseOptions& options) {
    checkWritableIfAsked(options.output);
    checkWritableIfAsked(options.report);
    AdviceRequest request{.mayChangeApplication = options.mayChangeApplication, .isExact = options.isExact};
    for (const std::string& goals : options.goals) {
        std::ranges::copy(Goal::parseAll(toText(goals)), std::back_inserter(request.goals));
    }
    if (!options.seeds.empty()) {
        request.seeds =
            Field("--seeds", YamlNode::typed(toText(options.seeds))).count(1, AdviceRequest::kMostSeeds);
    }
    request.scenario = SourceFile::read(options.scenario).scenario;
    if (!options.group.empty()) {
        std::vector<std::string> ids;
        for (const GroupSpec& group : request.scenario.setup.groups) {
            ids.push_back(group.id.value);
        }
        request.group = GroupId{Field("--group", YamlNode::typed(toText(options.group))).oneOf(ids)};
    }

    const auto advice = std::make_shared<const Advice>(Advice::find(request, TerminalProgress()));
    std::cout << (options.json ? AdviceReport::json(*advice) : AdviceReport::text(*advice).toStdString());
    if (!options.output.empty()) {
        ScenarioFile::save(toText(options.output),
                           advice->scenarioWith(advice->recommended() != nullptr ? *advice->recommended()
                                                                                 : advice->baseline));
    }
    if (!options.report.empty()) {
        Files::write(
            toText(options.report),
            TeamReport::pdf(
                {.advice = advice, .option = advice->recommended() != nullptr ? 0 : advice->options.size()},
                TerminalProgress()));
    }
}

} // namespace lab
