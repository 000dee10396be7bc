find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/* campaign/* fuzz/targets.h fuzz/*_targets.cpp)
add_library(lab_test_support STATIC ${support})
target_link_libraries(lab_test_support PUBLIC lab_models GTest::gmock fmt::fmt)
target_compile_definitions(lab_test_support PRIVATE LAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# librdkafka leaks in the tests that watch a cluster. It has no frame pointers, so only slow unwinding can tell that leak from others.
set(watching_tests "MockCluster.*:LiveWindow.AWatchedCluster*")
set(watching_environment "LSAN_OPTIONS=fast_unwind_on_malloc=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leak-suppressions")

# Adds a GoogleTest program of all the sources in a folder.
function(lab_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE lab_test_support nlohmann_json::nlohmann_json ${ARGN})
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES TEST_FILTER "-${watching_tests}")
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST TEST_FILTER ${watching_tests} PROPERTIES ENVIRONMENT ${watching_environment})
endfunction()

lab_tests(broker GTest::gmock_main)
lab_tests(models Qt6::Test PkgConfig::RdKafka)
lab_tests(gui lab_gui Qt6::Test)
target_compile_definitions(gui_tests PRIVATE LAB_EXECUTABLE="$<TARGET_FILE:rebalance-lab>")
add_dependencies(gui_tests rebalance-lab)

# Debian's python3-kafka belongs to the system's Python, which need not be the first on the PATH.
find_program(LAB_PYTHON python3 HINTS /usr/bin)
file(GLOB scripts CONFIGURE_DEPENDS clients/test_*.py releases/test_*.py)
foreach(script ${scripts})
    cmake_path(GET script STEM module)
    cmake_path(GET script PARENT_PATH folder)
    cmake_path(GET folder FILENAME suite)
    add_test(NAME ${suite}.${module} COMMAND ${LAB_PYTHON} -m unittest ${module} WORKING_DIRECTORY ${folder})
    set_tests_properties(${suite}.${module} PROPERTIES
        ENVIRONMENT "LAB_EXECUTABLE=$<TARGET_FILE:rebalance-lab>;LANGUAGE=en")
endforeach()
set_property(TEST clients.test_watch APPEND PROPERTY ENVIRONMENT ${watching_environment})

# The soak, the benchmarks and the READMEs' pictures, which ./dev runs.
file(GLOB tools CONFIGURE_DEPENDS tools/*.cpp tools/*.h)
add_executable(lab_tools ${tools})
target_link_libraries(lab_tools PRIVATE lab_allocator lab_test_support lab_gui Qt6::Test CLI11::CLI11 nlohmann_json::nlohmann_json)

# Every build compiles the fuzzer's entry point, so that it keeps compiling. Only the fuzz preset links it to libFuzzer.
add_library(fuzz_entry OBJECT fuzz/entry.cpp)
target_link_libraries(fuzz_entry PUBLIC lab_test_support)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzz_entry)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

# The threads preset preloads this library into every test process, including Python and kcat.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(c11_threads MODULE threads/c11_threads.cpp)
    target_compile_options(c11_threads PRIVATE -fno-sanitize=all)
    target_link_options(c11_threads PRIVATE -fno-sanitize=all)
endif()
