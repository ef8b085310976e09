#pragma once

namespace kinetake::test {

/// Makes the QApplication, once, on an X server of its own and with settings, data and caches in a folder
/// of its own. Both go when the program ends. To watch a test, name a display in KINETAKE_TEST_DISPLAY.
void startTestApplication();

}  // namespace kinetake::test
