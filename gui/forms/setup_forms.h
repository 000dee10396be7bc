#pragma once

#include "gui/forms/form_dialog.h"
#include "models/scenario/part.h"

namespace lab {

/// The forms that add a part (a topic, a client and so on) to a scenario, or rewrite one from the start of
/// the run.
class SetupForms {
    Q_DECLARE_TR_FUNCTIONS(SetupForms)

public:
    /// A new client starts at `now`, and a new consumer goes to `group`.
    static void build(FormDialog& form, const Part& part, Instant now, const GroupId& group);

private:
    static std::function<void(GroupSpec& group)> addTimesOfAll(FormDialog& form, const GroupSpec& old);
    static void cluster(FormDialog& form);
    static void action(FormDialog& form, std::size_t index);
    static void topic(FormDialog& form, const Part& part);
    static void producer(FormDialog& form, const Part& part, Instant now);
    static void group(FormDialog& form, const Part& part);
    static void consumer(FormDialog& form, const Part& part, Instant now, const GroupSpec& group);
    static FormDialog::Reader<std::optional<Duration>> addRestartAfter(FormDialog& form,
                                                                       std::optional<Duration> value);
    static FormDialog::Reader<std::optional<std::string>> addOutput(FormDialog& form,
                                                                    const std::optional<std::string>& value);
    static QString clientNote(const Part& part, Instant now);
    static QString replayNote();
};

} // namespace lab
