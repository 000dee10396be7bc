#pragma once

#include "gui/theme/theme.h"
#include "models/text/language.h"

#include <optional>

namespace lab {

// What the user has chosen in the window's menus. It is kept in the settings.
/// Empty if the user has chosen none, so that the system's language applies.
std::optional<Language> preferredLanguage();
theme::Theme preferredTheme();
/// Whether messages travel and diagrams glide, rather than change at once.
bool prefersMotion();
void prefer(Language language);
void prefer(theme::Theme theme);
void preferMotion(bool hasMotion);

} // namespace lab
