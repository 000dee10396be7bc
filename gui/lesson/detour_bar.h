#pragma once

#include "models/session/lesson_player.h"

#include <QWidget>

namespace lab {

/// Offers the way back while the user has left a lesson's script.
class DetourBar : public QWidget {
    Q_OBJECT

public:
    DetourBar(LessonPlayer& player, QWidget* parent);
};

} // namespace lab
