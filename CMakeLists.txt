cmake_minimum_required(VERSION 3.24)
project(RebalanceLab VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

# Designated initialisers leave out fields on purpose, to get their defaults.
add_compile_options(-Werror=switch -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)

if(WIN32)
    # Windows gives a thread less stack than Linux does, and its headers take the names min and max.
    add_link_options(LINKER:--stack,8388608)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN NOGDI)
    add_compile_options(-Wa,-mbig-obj)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets Svg PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)
find_package(yaml-cpp REQUIRED)
# Before version 0.8 its target had a shorter name.
if(NOT TARGET yaml-cpp::yaml-cpp)
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()
find_package(nlohmann_json 3.11 REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Snappy REQUIRED)
find_package(PkgConfig REQUIRED)
# If `./dev librdkafka` has built one, it is taken instead of the system's.
set(own_libraries ${PROJECT_BINARY_DIR}/linux-libraries)
set(oldest_rdkafka 2.0)
if(EXISTS ${own_libraries}/work/librdkafka/finished)
    set(has_own_rdkafka ON)
    set(oldest_rdkafka 2.10)
    list(PREPEND CMAKE_PREFIX_PATH ${own_libraries})
endif()
pkg_check_modules(Codecs REQUIRED IMPORTED_TARGET zlib liblz4 libzstd)
pkg_check_modules(RdKafka REQUIRED IMPORTED_TARGET rdkafka>=${oldest_rdkafka})
pkg_check_modules(Cgif REQUIRED IMPORTED_TARGET cgif)

# Each simulated request allocates a few small blocks, which glibc's allocator takes long over. The sanitizers
# need their own.
add_library(lab_allocator INTERFACE)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
    find_package(mimalloc REQUIRED)
    target_link_libraries(lab_allocator INTERFACE mimalloc)
endif()

# Told that the compiler knows C++20, Qt 6.4's moc fails to parse GCC 12's <concepts>.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
# It fails on <chrono> too if that is the first standard header, and has no need of it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CHRONO)

# Adds a library of all the sources in the current folder. Headers are included by their path from the root.
# EXCEPT leaves out the paths that match a regular expression.
function(lab_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" EXCEPT "")
    file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp *.h)
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "${arg_EXCEPT}")
    endif()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

add_subdirectory(broker)
add_subdirectory(models)
add_subdirectory(gui)
include(resources/package/package.cmake)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
