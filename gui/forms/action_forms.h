#pragma once

#include "gui/forms/form_dialog.h"
#include "models/run/snapshot.h"
#include "models/scenario/part.h"

namespace lab {

/// The forms that change a part from the present moment on, by adding actions to the scenario.
class ActionForms {
    Q_DECLARE_TR_FUNCTIONS(ActionForms)

public:
    /// The part is not the cluster, and the snapshot shows the form's scenario.
    static void build(FormDialog& form, const Part& part, const Snapshot& snapshot);

private:
    static void addPartitions(FormDialog& form, const std::string& topic, const Snapshot& snapshot);
    static void resetOffsets(FormDialog& form, const GroupId& group, Instant now);
    static void producer(FormDialog& form, const ProducerView& producer, Instant now);
    static void consumer(FormDialog& form, const ConsumerView& consumer, Instant now);
    /// Adds the settings, and makes the form take the change that `describe` gives.
    static void reconfigure(FormDialog& form, Scope scope, const Config& config, ProcessState state,
                            Instant now, const std::function<Reconfigure()>& describe);
};

} // namespace lab
