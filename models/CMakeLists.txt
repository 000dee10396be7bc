lab_library(lab_models)
set_target_properties(lab_models PROPERTIES AUTOMOC ON)
target_link_libraries(lab_models
    PUBLIC lab_broker Qt6::Core
    PRIVATE yaml-cpp nlohmann_json::nlohmann_json fmt::fmt)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB data CONFIGURE_DEPENDS ${resources}/kafka-keys/*.txt ${resources}/scenarios/*.yaml)
qt_add_resources(lab_models data PREFIX / BASE ${resources} FILES ${data})
