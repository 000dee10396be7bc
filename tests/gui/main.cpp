#include "gui/theme/theme.h"
#include "models/run/work_pool.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <gmock/gmock.h>

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    lab::theme::applyToWidgets(lab::theme::Theme::Light);

    // The user's own recent files and unsaved work stay as they are.
    const QTemporaryDir settings;
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    QApplication::setOrganizationName("rebalance-lab");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    const int status = RUN_ALL_TESTS();
    lab::workPool().waitForDone();
    return status;
}
