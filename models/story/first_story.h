#pragma once

#include <QString>

namespace lab {

/// Asks the teller for each story in turn, and returns the first that is not empty.
template <typename Teller>
QString firstStory(const Teller& teller, std::initializer_list<QString (Teller::*)() const> stories) {
    for (const auto story : stories) {
        if (QString text = (teller.*story)(); !text.isEmpty()) {
            return text;
        }
    }
    return {};
}

} // namespace lab
