# The folder that runs on Windows with nothing to install, and the zip and the installer that hold it.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(libraries ${CMAKE_STAGING_PREFIX})
set(CMAKE_INSTALL_DOCDIR .)

set(icon ${PROJECT_BINARY_DIR}/rebalance-lab.ico)
set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/rebalance-lab.svg)
add_custom_command(OUTPUT ${icon} DEPENDS ${drawing}
    COMMAND rsvg-convert --width 32 --output icon-32.png ${drawing}
    COMMAND rsvg-convert --width 256 --output icon-256.png ${drawing}
    COMMAND icotool --create --output ${icon} icon-32.png --raw icon-256.png)
enable_language(RC)
configure_file(${here}/rebalance-lab.rc.in rebalance-lab.rc)
add_library(windows_resources OBJECT ${PROJECT_BINARY_DIR}/rebalance-lab.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/rebalance-lab.rc PROPERTIES
    OBJECT_DEPENDS "${icon};${here}/rebalance-lab.manifest")

# A Windows program either has a console or has none, so it is linked twice. An icon opens the .exe, which has
# none. At a prompt, the name alone finds the .com first.
add_executable(rebalance-lab-console gui/main.cpp)
target_link_libraries(rebalance-lab-console PRIVATE lab_gui windows_resources)
set_target_properties(rebalance-lab-console PROPERTIES OUTPUT_NAME rebalance-lab SUFFIX .com)
target_link_libraries(rebalance-lab PRIVATE windows_resources)
target_link_options(rebalance-lab PRIVATE -mwindows)
# Windows' prompts leave the wildcards in arguments to the program.
target_link_libraries(windows_resources INTERFACE -l:CRT_glob.o)
install(TARGETS rebalance-lab rebalance-lab-console RUNTIME DESTINATION .)

set(shared_libraries Qt6Core Qt6Gui Qt6Widgets Qt6Network Qt6Svg Qt6PrintSupport libQCustomPlotQt6
                     librdkafka libsnappy libyaml-cpp)
list(TRANSFORM shared_libraries REPLACE .+ ${libraries}/bin/\\0.dll)
foreach(name libstdc++-6 libgcc_s_seh-1 libssp-0 libwinpthread-1 zlib1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}.dll
                    OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND shared_libraries ${path})
endforeach()
install(FILES ${shared_libraries} ${here}/qt.conf DESTINATION .)
# The compiler's own libraries come with their debugging information.
install(CODE "execute_process(COMMAND ${CMAKE_STRIP} libstdc++-6.dll libgcc_s_seh-1.dll libssp-0.dll
                              WORKING_DIRECTORY \${CMAKE_INSTALL_PREFIX} COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${libraries}/plugins/platforms/qwindows.dll DESTINATION plugins/platforms)
install(DIRECTORY ${libraries}/plugins/imageformats ${libraries}/plugins/iconengines DESTINATION plugins)
install(FILES /usr/share/qt6/translations/qtbase_zh_CN.qm DESTINATION translations)

set(fonts
    opentype/inter/Inter-Regular.otf opentype/inter/Inter-Italic.otf opentype/inter/Inter-Medium.otf
    opentype/inter/Inter-SemiBold.otf opentype/inter/Inter-Bold.otf
    opentype/noto/NotoSansCJK-Regular.ttc opentype/noto/NotoSansCJK-Bold.ttc
    truetype/dejavu/DejaVuSans.ttf truetype/dejavu/DejaVuSansMono.ttf truetype/dejavu/DejaVuSansMono-Bold.ttf)
list(TRANSFORM fonts PREPEND /usr/share/fonts/)
install(FILES ${fonts} DESTINATION fonts)

install(DIRECTORY ${libraries}/licences DESTINATION . PATTERN googletest.txt EXCLUDE)
foreach(package gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 qt6-translations-l10n
                fonts-inter fonts-noto-cjk fonts-dejavu-core)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
# Debian's notices refer to these texts.
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
endforeach()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_SYSTEM_NAME win64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY "Rebalance Lab")
set(CPACK_PACKAGE_EXECUTABLES rebalance-lab "Rebalance Lab")
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_MUI_ICON ${icon})
set(CPACK_NSIS_INSTALLED_ICON_NAME rebalance-lab.exe)
set(CPACK_NSIS_MUI_FINISHPAGE_RUN rebalance-lab.exe)
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_DEFINES "!include \"${here}/installer.nsh\"")
