# The files of an installation on Linux, and the Debian package.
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
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

if(has_own_rdkafka)
    # In a folder of its own, it does not replace the librdkafka of other programs.
    file(REAL_PATH ${own_libraries}/lib/librdkafka.so.1 librdkafka)
    install(FILES ${librdkafka} DESTINATION lib/rebalance-lab RENAME librdkafka.so.1)
    install(DIRECTORY ${own_libraries}/licences DESTINATION ${CMAKE_INSTALL_DOCDIR})
    set_target_properties(rebalance-lab PROPERTIES INSTALL_RPATH $ORIGIN/../lib/rebalance-lab)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while it runs, so the linker's records do not name them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-noto-cjk, fonts-dejavu-core")
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins | libqt6svg6 (<< 6.5)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
