#pragma once

#include "broker/sim/scenario/scenario.h"

#include <QString>

class QWidget;

namespace lab {

/// Replays the scenario up to `at` on the thread pool, and writes every replica into the folder.
/// False if the user has cancelled, or has been told of a failure.
bool writeLogFilesWithProgress(QWidget* parent, const Scenario& scenario, Instant at, const QString& folder);

} // namespace lab
