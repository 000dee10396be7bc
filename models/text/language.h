#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <map>

namespace lab {

enum class Language {
    English,
    Chinese,
};

/// Chooses the language into which tr() translates.
class Languages {
public:
    /// The codes that --lang and lessons use, in the order of Language.
    static QStringList codes() { return {"en", "zh_CN"}; }
    /// Each language's name in that language, for users who cannot read the current one.
    static QStringList names() { return {"English", "简体中文"}; }

    /// The first of the user's preferred languages that the program has.
    static Language ofSystem();
    static Language current();
    /// Installs the translations in the current application object. A later application object does not
    /// inherit them.
    static void use(Language language);
};

/// While one exists, its thread gets English texts, whatever the language in use. It is for what programs
/// read.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;

private:
    bool wasInEnglish_;
};

/// Something that a file gives in one or more languages.
template <typename Text>
struct Localized {
    std::map<Language, Text> versions;

    bool isEmpty() const { return versions.empty(); }

    /// The version in the current language, or else the first version. There must be at least one.
    const Text& current() const {
        const auto found = versions.find(Languages::current());
        return (found != versions.end() ? found : versions.begin())->second;
    }
};

} // namespace lab
