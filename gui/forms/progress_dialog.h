#pragma once

#include "models/session/background_job.h"

#include <optional>

class QWidget;

namespace lab {

/// Does the work on the thread pool and waits for it. If it takes a while, a dialog offers to cancel it.
/// Returns why it failed, an empty text if it succeeded, or nullopt if it was cancelled.
std::optional<QString> runWithProgress(QWidget* parent, const QString& label, BackgroundJob::Work work);

/// Like runWithProgress(), but shows a failure in a message box. Returns whether the work succeeded.
bool runOrShowError(QWidget* parent, const QString& label, const QString& failureTitle,
                    BackgroundJob::Work work);

} // namespace lab
