if(WIN32)
    lab_library(lab_gui EXCEPT "^main.cpp|_posix.cpp")
    # The macros of windows.h must not reach other files.
    set_source_files_properties(cli/standard_streams_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    lab_library(lab_gui EXCEPT "^main.cpp|_windows.cpp")
endif()
set_target_properties(lab_gui PROPERTIES AUTOMOC ON)
target_compile_definitions(lab_gui PRIVATE LAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(lab_gui
    PUBLIC lab_models Qt6::Widgets
    PRIVATE Qt6::Svg Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6 CLI11::CLI11 PkgConfig::Cgif)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB look CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/*.qss ${resources}/package/*.in)
qt_add_resources(lab_gui look PREFIX / BASE ${resources} FILES ${look})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(lab_gui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(rebalance-lab main.cpp)
target_link_libraries(rebalance-lab PRIVATE lab_allocator lab_gui)
set_target_properties(rebalance-lab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
