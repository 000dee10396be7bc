lab_library(lab_models)
set_target_properties(lab_models PROPERTIES AUTOMOC ON)
# Nothing refers to an assignor that registers itself, so the linker has to be told to keep it.
target_link_libraries(lab_models
    PUBLIC lab_net "$<LINK_LIBRARY:WHOLE_ARCHIVE,lab_broker>" Qt6::Core
    PRIVATE yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json fmt::fmt PkgConfig::RdKafka PkgConfig::Codecs)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data CONFIGURE_DEPENDS ${resources}/kafka-keys/*.txt ${resources}/scenarios/*.yaml
    ${resources}/lessons/*.yaml ${resources}/challenges/*.yaml ${resources}/course.yaml ${resources}/glossary.yaml)
qt_add_resources(lab_models data PREFIX / BASE ${resources} FILES ${data})

file(GLOB catalogues CONFIGURE_DEPENDS ${resources}/translations/*.ts)
# This system's lrelease also serves a build for Windows, whose Qt has none.
find_program(LAB_LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin REQUIRED)
foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM language)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${language}.qm)
    add_custom_command(OUTPUT ${output} DEPENDS ${catalogue} COMMAND ${LAB_LRELEASE} -silent ${catalogue} -qm ${output})
    list(APPEND compiled ${output})
endforeach()
qt_add_resources(lab_models translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
