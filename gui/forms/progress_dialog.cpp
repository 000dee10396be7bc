#include "gui/forms/progress_dialog.h"

#include "gui/theme/widgets.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

namespace lab {

std::optional<QString> runWithProgress(QWidget* parent, const QString& label, BackgroundJob::Work work) {
    constexpr int kProgressDelayMs = 200;
    QProgressDialog dialog(label, QCoreApplication::translate("Progress", "Cancel"), 0, 100, parent);
    dialog.setAutoReset(false);
    QEventLoop brieflyWaiting;
    const BackgroundJob job(std::move(work), nullptr);
    std::optional<QString> failure;
    QObject::connect(&job, &BackgroundJob::progressed, &dialog, &QProgressDialog::setValue);
    QObject::connect(&job, &BackgroundJob::finished, &dialog, [&](const QString& cause) {
        failure = cause;
        brieflyWaiting.quit();
        dialog.accept();
    });
    QTimer::singleShot(kProgressDelayMs, &brieflyWaiting, &QEventLoop::quit);
    brieflyWaiting.exec(QEventLoop::ExcludeUserInputEvents);
    if (!failure) {
        dialog.exec();
    }
    return failure;
}

bool runOrShowError(QWidget* parent, const QString& label, const QString& failureTitle,
                    BackgroundJob::Work work) {
    const std::optional<QString> failure = runWithProgress(parent, label, std::move(work));
    if (failure && !failure->isEmpty()) {
        showProblem(parent, failureTitle, *failure);
    }
    return failure && failure->isEmpty();
}

} // namespace lab
