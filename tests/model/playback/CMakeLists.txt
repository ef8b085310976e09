kinetake_test(playback kinetake_playback Qt6::Gui Qt6::Test)
