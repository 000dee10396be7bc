#include "gui/window/preferences.h"

#include <QSettings>

namespace lab {

namespace {

constexpr const char* kLanguageKey = "language";
constexpr const char* kThemeKey = "theme";

} // namespace

std::optional<Language> preferredLanguage() {
    const qsizetype index = Languages::codes().indexOf(QSettings().value(kLanguageKey).toString());
    return index >= 0 ? std::optional(static_cast<Language>(index)) : std::nullopt;
}

theme::Theme preferredTheme() {
    const qsizetype index = theme::names().indexOf(QSettings().value(kThemeKey).toString());
    return index >= 0 ? static_cast<theme::Theme>(index) : theme::Theme::Light;
}

void prefer(Language language) {
    QSettings().setValue(kLanguageKey, Languages::codes()[static_cast<qsizetype>(language)]);
}

void prefer(theme::Theme theme) {
    QSettings().setValue(kThemeKey, theme::names()[static_cast<qsizetype>(theme)]);
}

} // namespace lab
