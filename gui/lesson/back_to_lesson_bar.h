#pragma once

#include "models/session/lesson_player.h"

#include <QWidget>

namespace lab {

/// Offers the way back while the user has left a lesson's script.
class BackToLessonBar : public QWidget {
    Q_OBJECT

public:
    BackToLessonBar(LessonPlayer& player, QWidget* parent);
};

} // namespace lab
