#include "gui/lesson/back_to_lesson_bar.h"

#include "gui/theme/widgets.h"
#include "models/text/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace lab {

BackToLessonBar::BackToLessonBar(LessonPlayer& player, QWidget* parent) : QWidget(parent) {
    setProperty("role", "liveBar");
    setAttribute(Qt::WA_StyledBackground);
    QLabel* status = makeLabel({}, "live");
    status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* back = new QPushButton(tr("Back to the lesson"));
    auto* close = new QPushButton(tr("Close the lesson"));
    back->setProperty("role", "primary");
    back->setToolTip(tr("What you have done since is dropped, unless you save it first"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 4, 12, 5);
    row->addWidget(status, 1);
    for (QPushButton* button : {back, close}) {
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    const auto refresh = [this, status, &player] {
        setVisible(player.state() == LessonPlayer::State::Away);
        status->setText(filled(tr("Explore as you like. The lesson waits at step %1."), player.step() + 1));
    };
    connect(back, &QPushButton::clicked, &player, &LessonPlayer::next);
    connect(close, &QPushButton::clicked, &player, &LessonPlayer::close);
    connect(&player, &LessonPlayer::changed, this, refresh);
    refresh();
}

} // namespace lab
