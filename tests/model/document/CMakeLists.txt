kinetake_test(document kinetake_playback Qt6::Gui)
