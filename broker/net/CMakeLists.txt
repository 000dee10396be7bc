lab_library(lab_net)
set_target_properties(lab_net PROPERTIES AUTOMOC ON)
target_link_libraries(lab_net PUBLIC Qt6::Network PRIVATE PkgConfig::Codecs Snappy::snappy)
