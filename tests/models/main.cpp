#include "models/io/process_end.h"
#include "models/io/system.h"
#include "models/run/work_pool.h"

#include <QCoreApplication>
#include <gmock/gmock.h>

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    const QCoreApplication application(argc, argv);
    const int status = RUN_ALL_TESTS();
    lab::workPool().waitForDone();
    if (lab::kIsOnWindows) {
        lab::endProcessAtOnce(status);
    }
    return status;
}
