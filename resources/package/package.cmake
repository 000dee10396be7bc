# What `cmake --install` installs, and the packages that CPack makes of it.
set(CPACK_PACKAGE_NAME rebalance-lab)
set(CPACK_PACKAGE_VENDOR "The Rebalance Lab project")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shows how Kafka consumer groups and brokers really behave")
set(CPACK_PACKAGE_DESCRIPTION "A simulator of Apache Kafka for teaching and exploring, with diagrams that can
be exported, and a course in English and Chinese.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/windows/package.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
endif()

install(FILES README.md README.zh_CN.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY resources/scenarios/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)
include(CPack)
