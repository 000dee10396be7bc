#pragma once

#include "gui/forms/form_dialog.h"
#include "models/run/snapshot.h"
#include "models/scenario/part.h"

namespace lab {

/// The forms that change a topic, group, client or broker from the present moment on, by adding actions to
/// the scenario.
class ActionForms {
    Q_DECLARE_TR_FUNCTIONS(ActionForms)

public:
    /// `part` must be a topic, group or client, and `snapshot` must be of the form's scenario.
    static void build(FormDialog& form, const Part& part, const Snapshot& snapshot);

    static void rollingRestart(FormDialog& form, const GroupView& group, Instant now);
    static void powerCut(FormDialog& form, const Snapshot& snapshot, BrokerId suggested);

private:
    static void addPartitions(FormDialog& form, const std::string& topic, const Snapshot& snapshot);
    static void resetOffsets(FormDialog& form, const GroupId& group, Instant now);
    static void producer(FormDialog& form, const ProducerView& producer, Instant now);
    static void consumer(FormDialog& form, const ConsumerView& consumer, Instant now);
    /// Adds fields for the Kafka settings. On accept, the form adds the action that `describe` returns,
    /// together with the settings that were changed.
    static void reconfigure(FormDialog& form, Scope scope, const Config& config, ProcessState state,
                            Instant now, const std::function<Reconfigure()>& describe);
};

} // namespace lab
