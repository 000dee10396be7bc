#include "gui/window/document.h"
#include "gui/window/main_window.h"
#include "models/io/files.h"
#include "tests/tools/tools.h"

#include <QApplication>
#include <QBuffer>
#include <QTest>

namespace lab::test {
namespace {

void save(const QImage& picture, const QString& path) {
    QBuffer png;
    picture.save(&png, "PNG");
    Files::write(path, png.data());
}

QImage pictureOf(const std::function<void(MainWindow& window)>& prepare) {
    MainWindow window(ScenarioFile::load(":/scenarios/kill-a-consumer.yaml").scenario);
    window.session().setPlaying(false);
    window.show();
    prepare(window);
    QTest::qWait(1500);
    return window.grab().toImage();
}

QImage flowAfterAKill() {
    return pictureOf([](MainWindow& window) {
        window.resize(1440, 840);
        // At this moment commits are on their way.
        window.session().seek(kStart + Duration(31'400));
    });
}

QImage darkPresentation() {
    theme::applyToWidgets(theme::Theme::Dark);
    QImage picture = pictureOf([](MainWindow& window) {
        window.document().openLesson(Course::lesson("replicas"));
        window.lessons().jumpTo(1);
        window.present();
        QTest::qWait(200);
        window.setWindowState(Qt::WindowNoState);
        window.resize(1366, 768);
        // Any key ends the hint that names the keys.
        QTest::keyClick(window.findChild<PresentView*>(), Qt::Key_0);
    });
    theme::applyToWidgets(theme::Theme::Light);
    return picture;
}

} // namespace

void remakePictures(const QString& folder) {
    for (const auto& [language, suffix] :
         {std::pair(Language::English, ".png"), std::pair(Language::Chinese, ".zh_CN.png")}) {
        Languages::use(language);
        save(flowAfterAKill(), folder + "/window" + suffix);
        save(darkPresentation(), folder + "/present" + suffix);
    }
}

} // namespace lab::test
