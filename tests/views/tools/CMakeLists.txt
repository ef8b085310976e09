kinetake_test(tools WIDGETS kinetake_window_support)

# Picking is checked again at the scale factors that displays have.
foreach(factor 1.25 1.5 2)
    add_test(NAME tools.picking_at_scale_${factor} COMMAND test_tools --gtest_filter=Picking.*)
    set_tests_properties(tools.picking_at_scale_${factor} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${factor})
endforeach()

# Without a graphics card, only this makes the viewport a QOpenGLWidget, as it is with one.
add_test(NAME tools.picking_embedded COMMAND test_tools --gtest_filter=Picking.*)
set_tests_properties(tools.picking_embedded PROPERTIES ENVIRONMENT "QT_SCALE_FACTOR=1.25;KINETAKE_SCREEN=embedded")
