#pragma once

#include "models/session/background_job.h"

#include <optional>

class QWidget;

namespace lab {

/// Does the work on the pool and waits for it, with a dialog that can cancel it if it takes a while.
/// Returns why it failed, an empty text if it did not, or nothing if it was cancelled.
std::optional<QString> runWithProgress(QWidget* parent, const QString& label, BackgroundJob::Work work);

/// The same, and shows a failure under that title. Returns whether the work was done.
bool runOrTell(QWidget* parent, const QString& label, const QString& failureTitle, BackgroundJob::Work work);

} // namespace lab
