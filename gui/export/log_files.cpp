#include "gui/export/log_files.h"

#include "gui/theme/widgets.h"
#include "models/report/log_dir.h"
#include "models/session/background_job.h"

#include <QProgressDialog>

namespace lab {

bool writeLogFilesWithProgress(QWidget* parent, const Scenario& scenario, Instant at, const QString& folder) {
    const auto write = [scenario, at, folder](const Progress& progress) {
        World world(scenario);
        advanceWithProgress(world, at, [&](double fraction) { progress(fraction / 2); });
        LogDir::write(world, folder, [&](double fraction) { progress((1 + fraction) / 2); });
    };
    QProgressDialog dialog(LogDir::tr("Writing the log files…"), LogDir::tr("Cancel"), 0, 100, parent);
    dialog.setAutoReset(false);
    const BackgroundJob job(write, nullptr);
    std::optional<QString> failure;
    QObject::connect(&job, &BackgroundJob::progressed, &dialog, &QProgressDialog::setValue);
    QObject::connect(&job, &BackgroundJob::finished, &dialog, [&](const QString& cause) {
        failure = cause;
        dialog.accept();
    });
    dialog.exec();
    if (failure && !failure->isEmpty()) {
        showProblem(parent, LogDir::tr("Not written"), *failure);
    }
    return failure && failure->isEmpty();
}

} // namespace lab
