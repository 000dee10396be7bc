#include "gui/window/investigation.h"

#include "gui/export/saving.h"
#include "gui/forms/file_dialogs.h"
#include "gui/forms/paste_dialog.h"
#include "gui/forms/progress_dialog.h"
#include "gui/incident/remedy_dialog.h"
#include "models/evidence/incident/incident_reader.h"
#include "models/evidence/incident/reproduction.h"
#include "models/text/words.h"

#include <QDialog>

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>

namespace lab {

Investigation::Investigation(Session& session, Document& document, ScenarioEditor& editor, QWidget* window)
    : QObject(window), session_(session), document_(document), editor_(editor), window_(window) {
    connect(&session_, &Session::opened, this, [this] { report_ = {}; });
    // Advice is about the scenario as it was, so only applying it keeps it.
    connect(&session_, &Session::scenarioChanged, this, [this] {
        report_.advice.reset();
        if (!report_.reproduction.isEmpty()) {
            report_.reproduction.front() = tr("The scenario has been edited since it was made from the "
                                              "incident, so what it assumed may no longer hold.");
        }
    });
}

void Investigation::chooseFiles() {
    QStringList paths;
    {
        const Pause pause(session_);
        paths = askForFiles(window_, tr("Logs, settings or the output of tools"));
    }
    if (!paths.isEmpty()) {
        openFiles(paths);
    }
}

void Investigation::openFiles(const QStringList& paths) {
    std::vector<IncidentInput> more;
    for (const QString& path : paths) {
        more.push_back({path});
    }
    const auto incident = std::make_shared<std::optional<Incident>>();
    const auto work = [incident, inputs = inputsWith(more)](const Progress& progress) {
        if (IncidentReader reader(inputs, progress); !reader.scenarioText()) {
            *incident = reader.finish();
        }
    };
    if (!runOrShowError(window_, tr("Reading…"), tr("Not read"), work)) {
        return;
    }
    if (*incident) {
        show(inputsWith(more), SharedIncident(incident, &**incident));
    } else {
        document_.open(paths.front());
    }
}

void Investigation::paste(const QString& text) {
    PasteDialog::Result pasted;
    {
        const Pause pause(session_);
        pasted = PasteDialog::ask(text, inputsWith({}), window_);
    }
    if (pasted.incident) {
        show(std::move(pasted.inputs), pasted.incident);
    } else if (pasted.import) {
        document_.start(*pasted.import);
    }
}

bool Investigation::reproduce(const LoggedGroup* group) {
    const auto result = std::make_shared<std::pair<Scenario, QStringList>>();
    const auto work = [result, incident = incident_, group](const Progress& progress) {
        const Reproduction reproduction(*incident, group);
        *result = {reproduction.scenario(),
                   QStringList{reproduction.verdict(progress)} + reproduction.assumptions()};
    };
    if (!runOrShowError(window_, tr("Running the reproduction…"), tr("Not reproduced"), work)) {
        return false;
    }
    const auto& [scenario, notes] = *result;
    if (!document_.startAtEnd(scenario, tr("Reproduced"),
                              filled(tr("%1\n\nAssumed\n- %2"), notes.front(), notes.mid(1).join("\n- ")))) {
        return false;
    }
    report_ = {.incident = incident_, .reproduction = notes};
    return true;
}

void Investigation::findRemedy(const std::optional<GroupId>& group) {
    session_.setPlaying(false);
    const SharedSnapshot& frontier = session_.branch().frontier;
    const Instant end = std::max({ScenarioFile::endWithActions(session_.scenario()), session_.time(),
                                  frontier ? frontier->now : kStart});
    RemedyDialog dialog({ScenarioFile::extendedTo(session_.scenario(), end), group}, window_);
    const auto withAdvice = [&] {
        TeamReport::Contents contents = report_;
        contents.advice = dialog.advice();
        contents.option = contents.advice ? dialog.option() : 0;
        return contents;
    };
    connect(&dialog, &RemedyDialog::reportRequested, &dialog, [&] { saveReport(&dialog, withAdvice()); });
    const bool isApplied = dialog.exec() == QDialog::Accepted;
    TeamReport::Contents contents = withAdvice();
    if (isApplied) {
        const AdviceOption& option = dialog.advice()->options[dialog.option()];
        editor_.replace(tr("the remedy"), dialog.advice()->scenarioWith(option));
        emit noticed(
            filled(tr("The run now has %1 from its start. Undo takes that back."), option.remedy.label()));
    }
    report_ = std::move(contents);
}

void Investigation::exportReport() {
    TeamReport::Contents contents = report_;
    if (isAdding_ && contents.incident != incident_) {
        contents = {.incident = incident_};
    } else {
        contents.snapshot = session_.snapshot();
    }
    const Pause pause(session_);
    saveReport(window_, contents);
}

std::vector<IncidentInput> Investigation::inputsWith(const std::vector<IncidentInput>& more) const {
    std::vector<IncidentInput> inputs = isAdding_ ? inputs_ : std::vector<IncidentInput>();
    std::ranges::copy_if(more, std::back_inserter(inputs), [&inputs](const IncidentInput& input) {
        return std::ranges::count(inputs, input.name, &IncidentInput::name) == 0;
    });
    return inputs;
}

void Investigation::show(std::vector<IncidentInput> inputs, SharedIncident incident) {
    inputs_ = std::move(inputs);
    incident_ = std::move(incident);
    emit incidentRead();
}

void Investigation::saveReport(QWidget* parent, const TeamReport::Contents& contents) {
    const QString path = askWhereToSave(parent, tr("incident report"), "pdf", {"pdf"}, "PDF (*.pdf)");
    if (!path.isEmpty() && !Saving::write(parent, path, [contents](const Progress& progress) {
                                return TeamReport::pdf(contents, progress);
                            }).isEmpty()) {
        emit noticed(filled(tr("Saved as %1"), path));
    }
}

} // namespace lab
