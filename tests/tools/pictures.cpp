#include "gui/export/gif_writer.h"
#include "gui/window/document.h"
#include "gui/window/main_window.h"
#include "models/io/files.h"
#include "tests/tools/tools.h"

#include <QApplication>
#include <QBuffer>
#include <QTest>

namespace lab::test {
namespace {

using namespace std::chrono_literals;

void save(const QImage& picture, const QString& path) {
    QBuffer png;
    picture.save(&png, "PNG");
    Files::write(path, png.data());
}

Scenario killExperiment() {
    return ScenarioFile::load(":/scenarios/kill-a-consumer.yaml").scenario;
}

/// The window while C0 is killed and the others take over. The long wait for its session passes quickly.
QByteArray killAnimation() {
    struct Stretch {
        Duration until;
        Duration eachFrame;
    };
    constexpr std::array kStretches{Stretch{23s, 200ms}, Stretch{62s, 1500ms}, Stretch{71s, 250ms}};
    constexpr Duration kFrameTime = 120ms;

    MainWindow window(killExperiment());
    window.session().setPlaying(false);
    window.resize(1280, 760);
    window.show();
    GifWriter gif(window.size());
    Duration time = 17s;
    for (const auto [until, eachFrame] : kStretches) {
        for (; time < until; time += eachFrame) {
            window.session().seek(kStart + time);
            do {
                QTest::qWait(100);
            } while (!window.session().isSettled());
            gif.add(window.grab().toImage(), kFrameTime);
        }
    }
    gif.add(window.grab().toImage(), 3s);
    return gif.finish();
}

QImage darkPresentation() {
    theme::applyToWidgets(theme::Theme::Dark);
    MainWindow window(killExperiment());
    window.show();
    window.document().openLesson(Course::lesson("replicas"));
    window.lessons().jumpTo(1);
    window.present();
    QTest::qWait(200);
    window.setWindowState(Qt::WindowNoState);
    window.resize(1366, 768);
    // Any key ends the hint that names the keys.
    QTest::keyClick(window.findChild<PresentView*>(), Qt::Key_0);
    QTest::qWait(1500);
    QImage picture = window.grab().toImage();
    theme::applyToWidgets(theme::Theme::Light);
    return picture;
}

} // namespace

void remakePictures(const QString& folder) {
    for (const auto& [language, suffix] :
         {std::pair(Language::English, ""), std::pair(Language::Chinese, ".zh_CN")}) {
        Languages::use(language);
        Files::write(folder + "/kill" + suffix + ".gif", killAnimation());
        save(darkPresentation(), folder + "/present" + suffix + ".png");
    }
}

} // namespace lab::test
