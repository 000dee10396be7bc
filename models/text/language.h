#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <map>

namespace lab {

enum class Language {
    English,
    Chinese,
};

/// The language of all that tr() gives from now on.
class Languages {
public:
    /// As --lang and lessons spell them, in the order of Language.
    static QStringList codes() { return {"en", "zh_CN"}; }
    /// Each in its own words, for those who cannot read the present one.
    static QStringList names() { return {"English", "简体中文"}; }

    /// The first that the program has among those which the user prefers.
    static Language ofSystem();
    static Language current();
    /// It holds for the application object that exists at the time.
    static void use(Language language);
};

/// Something that a file gives in one or more languages.
template <typename Text>
struct Localized {
    std::map<Language, Text> versions;

    bool isEmpty() const { return versions.empty(); }

    /// In the current language, or else in the first that there is. It is not empty.
    const Text& current() const {
        const auto found = versions.find(Languages::current());
        return (found != versions.end() ? found : versions.begin())->second;
    }
};

} // namespace lab
