#include "views/widgets/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace kinetake {
namespace {

constexpr const char* languageSetting = "language";

QString systemLanguage() {
    const std::vector<Language> known = languages();
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        for (const Language& language : known) {
            if (QLocale(wanted).language() == QLocale(language.code).language()) return language.code;
        }
    }
    return known.front().code;
}

void installTranslation(const QString& file) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(file)) QCoreApplication::installTranslator(translator);
}

}  // namespace

std::vector<Language> languages() {
    std::vector<Language> known{{"en", "English"}};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name)) {
        const QString code = file.baseName().section('_', 1);
        known.push_back({code, QLocale(code).nativeLanguageName()});
    }
    return known;
}

QString chosenLanguage() {
    return QSettings().value(languageSetting).toString();
}

void chooseLanguage(const QString& code) {
    QSettings().setValue(languageSetting, code);
    applyLanguage();
}

void applyLanguage() {
    const QString code = chosenLanguage().isEmpty() ? systemLanguage() : chosenLanguage();
    qApp->setProperty(languageSetting, code);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    installTranslation(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code);
    installTranslation(":/translations/kinetake_" + code);
}

QString currentLanguage() {
    return qApp->property(languageSetting).toString();
}

}  // namespace kinetake
