kinetake_test(document kinetake_document Qt6::Gui Qt6::Test)
