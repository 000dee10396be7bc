#pragma once

#include "broker/sim/scenario/scenario.h"
#include "models/io/errors.h"

#include <map>
#include <vector>

namespace lab {

class Field;
struct YamlNode;

struct LoadedScenario {
    Scenario scenario;
    std::vector<Diagnostic> warnings;
};

/// Loads and saves scenario files. Reading is the only place where a scenario is validated, and throws
/// InputError.
class ScenarioFile {
    Q_DECLARE_TR_FUNCTIONS(ScenarioFile)

public:
    static constexpr int kVersion = 1;

    static LoadedScenario load(const QString& path);
    static LoadedScenario parse(const QString& text);
    static LoadedScenario read(const YamlNode& tree);
    /// Never writes a file that load() would refuse.
    static void save(const QString& path, const Scenario& scenario);

    /// The scenario as it would be after a save and a load. This is how the input of forms is validated.
    static Scenario validated(const Scenario& scenario);

    /// The scenario with a duration that reaches `time`, unless that would break a limit.
    static Scenario extendedTo(const Scenario& scenario, Instant time);

    /// Its end, or a minute after its last action is over, whichever is later. A form does not lengthen a
    /// scenario for the
    /// actions that it adds.
    static Instant endWithActions(const Scenario& scenario);
    /// Reads an action in the form that toYaml() writes, and checks it against `setup`.
    static Action parseAction(const Setup& setup, const QString& fields);

    /// The kill-a-consumer experiment, with the kill left to the user.
    static Scenario classicExperiment();
    /// The scenarios that come with the program.
    /// By the names of their files, without the suffix.
    static std::map<QString, Scenario> examples();
    /// The title to display. An example's title is translated.
    static QString titleOf(const Scenario& scenario);

private:
    static void checkVersion(const Field& root);
};

} // namespace lab
