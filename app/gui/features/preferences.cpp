#include <QActionGroup>
#include <QApplication>
#include <QMainWindow>

#include "views/dialogs/command_palette.h"
#include "views/dialogs/manual_dialog.h"
#include "views/dialogs/shortcuts_dialog.h"
#include "views/dialogs/welcome_dialog.h"
#include "views/widgets/icons.h"
#include "views/widgets/language.h"
#include "views/widgets/messages.h"
#include "views/widgets/theme.h"
#include "views/widgets/workbench.h"

namespace kinetake::features {
namespace {

void addThemeChoices(Workbench& bench) {
    auto* group = new QActionGroup(&bench.window());
    const auto add = [&](const QString& id, const QString& name, ThemeKind kind) {
        const ActionSpec spec{id, name, {}, {}, {Menu::Window, 40, Bar::None, QObject::tr("&Theme")}};
        group->addAction(bench.actions().addToggle(spec, theme().kind == kind, [kind](bool) {
            saveTheme(kind);
            applyTheme(kind);
        }));
    };
    add("theme.dark", QObject::tr("Dark"), ThemeKind::Dark);
    add("theme.light", QObject::tr("Light"), ThemeKind::Light);
}

void addLanguageChoices(Workbench& bench) {
    auto* group = new QActionGroup(&bench.window());
    std::vector<Language> choices = languages();
    choices.insert(choices.begin(), {{}, QObject::tr("As the System")});
    for (const Language& language : choices) {
        const QString id = "language." + (language.code.isEmpty() ? "system" : language.code);
        const ActionSpec spec{
            id, language.name, {}, {}, {Menu::Window, 41, Bar::None, QObject::tr("&Language")}};
        group->addAction(bench.actions().addToggle(spec, chosenLanguage() == language.code,
                                                   [code = language.code](bool) { chooseLanguage(code); }));
    }
}

void showAbout(QWidget& window) {
    MessageDialog about(
        &window, QObject::tr("Kinetake %1").arg(QApplication::applicationVersion()),
        QObject::tr(
            "A physics studio for cloth, smoke, rigid bodies, stars and particles, with recordings that replay exactly.\n\n"
            "Free software under the MIT licence. It uses Qt %1 under the LGPL.")
            .arg(qVersion()));
    about.setIconPixmap(applicationIcon().pixmap(64));
    about.exec();
}

}  // namespace

void preferences(Workbench& bench) {
    ActionRegistry& actions = bench.actions();
    addThemeChoices(bench);
    addLanguageChoices(bench);
    QAction* gallery = actions.add({"file.examples",
                                    QObject::tr("&Examples…"),
                                    "gallery",
                                    {"Ctrl+Shift+O"},
                                    {Menu::File, 30, Bar::Main}},
                                   [&] { showWelcome(bench); });
    gallery->setIconText(QObject::tr("Examples"));
    gallery->setPriority(QAction::HighPriority);
    QAction* palette = actions.add(
        {"help.palette", QObject::tr("&Find a Command…"), "search", {"Ctrl+K"}, {Menu::Help, 0, Bar::Main}},
        [&] { showCommandPalette(bench); });
    palette->setPriority(QAction::HighPriority);
    palette->setIconText(QObject::tr("Search"));
    actions.add({"help.manual", QObject::tr("&Manual"), "manual", {"Shift+F1"}, {Menu::Help, 1}}, [&] {
        auto* manual = bench.window().findChild<QDialog*>("manual");
        if (!manual) manual = new ManualDialog(&bench.window());
        manual->show();
        manual->activateWindow();
    });
    actions.add({"help.shortcuts", QObject::tr("&Keyboard Shortcuts…"), "keyboard", {"F1"}, {Menu::Help, 1}},
                [&] { ShortcutsDialog(bench.actions(), &bench.window()).exec(); });
    actions.add({"help.about", QObject::tr("&About Kinetake"), "info", {}, {Menu::Help, 90}},
                [&] { showAbout(bench.window()); });
}

}  // namespace kinetake::features
