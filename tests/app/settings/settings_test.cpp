#include <QDockWidget>
#include <QSettings>

#include "tests/window_support/window_test.h"
#include "views/dialogs/recent_files.h"
#include "views/dialogs/welcome_dialog.h"
#include "views/widgets/language.h"
#include "views/widgets/theme.h"

namespace kinetake::test {
namespace {

using ReleasedSettings = WindowTest;

// Version 1.0 wrote the sample. Never write it again: a later version must read it as it is.
TEST_F(ReleasedSettings, OpenWhole) {
    const QSettings released(SAMPLES "/format-1/settings.conf", QSettings::IniFormat);
    for (const QString& key : released.allKeys()) QSettings().setValue(key, released.value(key));

    EXPECT_EQ(savedTheme(), ThemeKind::Light);
    EXPECT_EQ(chosenLanguage(), "zh_CN");
    EXPECT_TRUE(welcomesAtStart());
    // It also lists a file that has gone. The root is the one path that every machine has.
    EXPECT_EQ(recentFiles(), QStringList{"/"});

    const Studio later;
    MainWindow& reopened = later.window();
    EXPECT_EQ(reopened.actions().find("edit.duplicate")->shortcut().toString(), "Ctrl+J");
    EXPECT_TRUE(reopened.actions().find("view.fly")->shortcut().isEmpty());
    EXPECT_EQ(reopened.width(), 1200);
    EXPECT_TRUE(reopened.findChild<QDockWidget*>("properties_dock")->isHidden());
    EXPECT_FALSE(reopened.findChild<QDockWidget*>("outliner_dock")->isHidden());
}

}  // namespace
}  // namespace kinetake::test
