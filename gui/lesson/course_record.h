#pragma once

#include <QString>

namespace lab {

// Which lessons of the course the user has played to the end. It is kept in the settings.
bool isLessonDone(const QString& id);
void markLessonDone(const QString& id);
void forgetLessonsDone();

} // namespace lab
