#include "gui/export/log_files.h"

#include "gui/forms/progress_dialog.h"
#include "models/report/log_dir.h"
#include "models/shell/terminals.h"

namespace lab {

bool writeLogFilesWithProgress(QWidget* parent, const Scenario& scenario, Instant at, const QString& folder) {
    const auto write = [scenario, at, folder](const Progress& progress) {
        LogDir::checkWritable(folder);
        World world = worldOf(scenario);
        advanceWithProgress(world, at, [&](double fraction) { progress(fraction / 2); });
        LogDir::write(world, folder, [&](double fraction) { progress((1 + fraction) / 2); });
    };
    return runOrShowError(parent, LogDir::tr("Writing the log files…"), LogDir::tr("Not written"), write);
}

} // namespace lab
