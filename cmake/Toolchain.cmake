# The build's options and the compiler's settings.

option(RAIDERS_DESKTOP "Build the three programs, which need Qt; otherwise only the player" ON)
option(RAIDERS_PACKER_ONLY "Build only atlas-packer, which needs neither windows nor sound" OFF)
option(RAIDERS_WERROR "Treat compiler warnings as errors" OFF)
option(RAIDERS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(RAIDERS_FUZZ "Also build the fuzzer; needs Clang and RAIDERS_SANITIZE" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_COMPILE_WARNING_AS_ERROR ${RAIDERS_WERROR})

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    # Aggregates here give every member a default, so leaving one out is deliberate.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports these inside std::string and std::variant, wrongly (its bugs 105329, 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # It finds a deprecated call inside libstdc++ 12's own stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# Most of a file's compile time goes into the headers that it shares with its neighbours, so a
# library's files are compiled together. Names in their anonymous namespaces must therefore differ.
option(CMAKE_UNITY_BUILD "Compile the files of a library together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # It takes the files that are compiled together for headers.
    add_compile_options(-Wno-subobject-linkage)
    # It builds a tenth sooner if it collects its garbage only from 1 GB on, and may assume that no
    # other library replaces our functions.
    add_compile_options(--param=ggc-min-heapsize=1000000 -fno-semantic-interposition)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD AND NOT WIN32
        AND NOT RAIDERS_SANITIZE)
    # Nearly every library needs these, so they are read once. A library whose flags do not suit
    # the result reads them itself, which deserves no warning.
    set(RAIDERS_PRECOMPILED_HEADERS <algorithm> <array> <cmath> <functional> <map> <memory>
        <optional> <ranges> <set> <span> <string> <variant> <vector>)
    set(CMAKE_CXX_COMPILE_OPTIONS_INVALID_PCH "")
endif()
if(RAIDERS_SANITIZE)
    string(REPLACE "-O2" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1)
    add_compile_definitions(_GLIBCXX_ASSERTIONS RAIDERS_SANITIZE)
    add_link_options(-fsanitize=address,undefined)
endif()
if(RAIDERS_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link -fprofile-instr-generate -fcoverage-mapping)
    add_link_options(-fprofile-instr-generate)
endif()
add_compile_definitions(RAIDERS_VERSION="${PROJECT_VERSION}")
if(WIN32)
    add_compile_definitions(ZIP_STATIC SDL_MAIN_HANDLED NOMINMAX)
    # As much stack as Linux gives, for which the limits on nesting are set. The tests' objects are
    # too large for the usual format.
    add_link_options(-Wl,--stack,8388608)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()
