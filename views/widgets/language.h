#pragma once

#include <QString>
#include <vector>

namespace kinetake {

struct Language {
    QString code;  ///< Such as "zh_CN".
    QString name;  ///< In that language.
};

/// English, and each translation that is built in.
std::vector<Language> languages();

/// The code that a person chose; empty to follow the system.
QString chosenLanguage();
void chooseLanguage(const QString& code);

/// Loads the translations of the chosen language, ours and Qt's own.
void applyLanguage();
/// The code of the language in use.
QString currentLanguage();

}  // namespace kinetake
