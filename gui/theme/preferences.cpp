#include "gui/theme/preferences.h"

#include <QSettings>

namespace lab {

namespace {

constexpr const char* kLanguageKey = "language";
constexpr const char* kThemeKey = "theme";
constexpr const char* kMotionKey = "motion";

} // namespace

std::optional<Language> preferredLanguage() {
    const qsizetype index = Languages::codes().indexOf(QSettings().value(kLanguageKey).toString());
    return index >= 0 ? std::optional(static_cast<Language>(index)) : std::nullopt;
}

theme::Theme preferredTheme() {
    const qsizetype index = theme::names().indexOf(QSettings().value(kThemeKey).toString());
    return index >= 0 ? static_cast<theme::Theme>(index) : theme::Theme::Light;
}

bool prefersMotion() {
    return QSettings().value(kMotionKey, true).toBool();
}

void prefer(Language language) {
    QSettings().setValue(kLanguageKey, Languages::codes()[static_cast<qsizetype>(language)]);
}

void prefer(theme::Theme theme) {
    QSettings().setValue(kThemeKey, theme::names()[static_cast<qsizetype>(theme)]);
}

void preferMotion(bool hasMotion) {
    QSettings().setValue(kMotionKey, hasMotion);
}

} // namespace lab
