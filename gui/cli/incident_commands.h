#pragma once

#include "gui/cli/source_file.h"
#include "models/evidence/incident/incident.h"

#include <QCoreApplication>

#include <string>
#include <vector>

namespace lab {

struct ExplainOptions {
    std::vector<std::string> files;
    bool json = false;
    std::string group;
    std::string output;
};

struct AdviseOptions {
    ScenarioOptions scenario;
    std::vector<std::string> goals;
    std::string seeds;
    std::string group;
    bool mayChangeApplication = false;
    bool isExact = false;
    bool json = false;
    std::string output;
    std::string report;
};

/// They throw InputError and OutputError.
class IncidentCommands {
    Q_DECLARE_TR_FUNCTIONS(IncidentCommands)

public:
    static void explain(const ExplainOptions& options);
    static void advise(const AdviseOptions& options);

private:
    static void explainRun(const Scenario& scenario, const ExplainOptions& options);
    static void reproduce(const Incident& incident, const ExplainOptions& options);
};

} // namespace lab
