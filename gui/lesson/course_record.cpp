#include "gui/lesson/course_record.h"

#include <QSettings>

namespace lab {

namespace {

constexpr const char* kDoneKey = "lessonsDone";

} // namespace

bool isLessonDone(const QString& id) {
    return QSettings().value(kDoneKey).toStringList().contains(id);
}

void markLessonDone(const QString& id) {
    if (!isLessonDone(id)) {
        QSettings().setValue(kDoneKey, QSettings().value(kDoneKey).toStringList() << id);
    }
}

void forgetLessonsDone() {
    QSettings().remove(kDoneKey);
}

} // namespace lab
