#include "models/text/language.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <atomic>
#include <utility>

namespace lab {

namespace {

std::atomic<Language> languageInUse = Language::English;

thread_local bool isThreadInEnglish = false;

class Catalogue : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* text, const char* comment, int count) const override {
        return isThreadInEnglish ? QString() : QTranslator::translate(context, text, comment, count);
    }
};

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new Catalogue(QCoreApplication::instance());
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

Language Languages::ofSystem() {
    for (const QString& preferred : QLocale::system().uiLanguages()) {
        for (const QString& code : codes()) {
            if (QLocale(preferred).language() == QLocale(code).language()) {
                return static_cast<Language>(codes().indexOf(code));
            }
        }
    }
    return Language::English;
}

Language Languages::current() {
    return isThreadInEnglish ? Language::English : languageInUse.load();
}

void Languages::use(Language language) {
    for (QTranslator* translator : QCoreApplication::instance()->findChildren<QTranslator*>()) {
        // Once it is removed, no other thread is reading it.
        QCoreApplication::removeTranslator(translator);
        delete translator;
    }
    languageInUse = language;
    if (language != Language::English) {
        const QString code = codes()[static_cast<qsizetype>(language)];
        installCatalogue("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalogue(code, ":/translations");
    }
}

InEnglish::InEnglish() : wasInEnglish_(std::exchange(isThreadInEnglish, true)) {}

InEnglish::~InEnglish() {
    isThreadInEnglish = wasInEnglish_;
}

} // namespace lab
