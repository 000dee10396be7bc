#include "gui/views/common/card_controls.h"

#include "gui/theme/theme.h"
#include "models/text/words.h"

#include <QPushButton>

namespace lab {

QFont CardControls::fontAt(qreal zoom) {
    return theme::font(qRound(13.5 * zoom));
}

void CardControls::display(std::vector<Place> places, qreal zoom) {
    places_ = std::move(places);
    while (controls_.size() < places_.size()) {
        controls_.push_back(makeControls(controls_.size()));
    }
    const QFont font = fontAt(zoom);
    for (std::size_t index = 0; index < controls_.size(); ++index) {
        const auto [buttons, more] = controls_[index];
        const bool hasCard = index < places_.size();
        buttons->setVisible(hasCard && !places_[index].buttons.isEmpty());
        // A projector's type is too large for it, and the right mouse button opens the same menu.
        more->setVisible(hasCard && !theme::isLargeType());
        if (hasCard) {
            const Place& place = places_[index];
            buttons->display(place.node, place.state);
            buttons->setGeometry(place.buttons);
            buttons->setButtonFont(font);
            // On a small diagram it grows to the left, as its dots do not shrink.
            more->setGeometry(place.more.adjusted(std::min(place.more.width() - 20, 0), 0, 0, 0));
            more->setAccessibleName(filled(tr("More for %1"), place.node));
        }
    }
}

CardControls::Controls CardControls::makeControls(std::size_t index) {
    auto* buttons = new SignalButtons(subject_, diagram_, mostButtons_);
    connect(buttons, &SignalButtons::actionRequested, this, &CardControls::actionRequested);

    auto* more = new QPushButton("•••", diagram_);
    more->setProperty("role", "more");
    more->setFont(theme::font(11));
    more->setFocusPolicy(Qt::TabFocus);
    more->setToolTip(tr("Restart, network and more"));
    connect(more, &QPushButton::clicked, this, [this, more, index] {
        emit menuRequested(places_[index].node, more->mapToGlobal(more->rect().bottomLeft()));
    });
    return {buttons, more};
}

} // namespace lab
