# What `cmake --install` installs, and the Debian package that CPack makes of it.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATADIR}/doc/rebalance-lab)

set(man_page ${PROJECT_BINARY_DIR}/rebalance-lab.1)
set(completion ${PROJECT_BINARY_DIR}/rebalance-lab.bash)
add_custom_command(OUTPUT ${man_page}.gz ${completion} DEPENDS rebalance-lab
    COMMAND rebalance-lab --man-page --lang en > ${man_page}
    COMMAND gzip -9nf ${man_page}
    COMMAND rebalance-lab --bash-completion > ${completion})
add_custom_target(shell-files ALL DEPENDS ${man_page}.gz ${completion})

install(TARGETS rebalance-lab)
install(FILES ${man_page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME rebalance-lab)
install(FILES resources/package/rebalance-lab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/icons/rebalance-lab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES README.md README.zh_CN.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY resources/scenarios/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rebalance-lab)
set(CPACK_PACKAGE_CONTACT "The Rebalance Lab project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "shows how Kafka consumer groups and brokers really behave")
set(CPACK_PACKAGE_DESCRIPTION "A simulator of Apache Kafka for teaching and exploring, with diagrams that can
be exported, and a course in English and Chinese.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while it runs, so the linker's records do not name them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)
