#include "gui/export/slide.h"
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

QImage windowInLesson() {
    MainWindow window(ScenarioFile::classicExperiment());
    window.resize(1360, 780);
    window.show();
    window.document().openLesson(Course::lesson("kill-a-consumer"));
    window.lessons().jumpTo(2);
    // The lines from partitions to consumers are animated, and take a moment to settle.
    QTest::qWait(1500);
    return window.grab().toImage();
}

QImage darkSlide() {
    theme::use(theme::Theme::Dark);
    const Playthrough lesson(Course::lesson("replicas"), std::nullopt, [](double /*fraction*/) {});
    QImage slide(1280, 720, QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&slide);
    Slide::of(lesson, 1).paint(painter, slide.size());
    painter.end();
    theme::use(theme::Theme::Light);
    return slide;
}

} // namespace

void remakePictures(const QString& folder) {
    for (const auto& [language, suffix] :
         {std::pair(Language::English, ".png"), std::pair(Language::Chinese, ".zh_CN.png")}) {
        Languages::use(language);
        save(windowInLesson(), folder + "/window" + suffix);
        save(darkSlide(), folder + "/present" + suffix);
    }
}

} // namespace lab::test
