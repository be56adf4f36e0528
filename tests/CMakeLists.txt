add_subdirectory(portable)
if(NOT RAIDERS_DESKTOP)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)

if(NOT RAIDERS_SANITIZE AND NOT WIN32)
    add_subdirectory(bench)
    add_subdirectory(interop)
endif()
# Wine has this system's files on the drive Z.
set(source_dir $<$<BOOL:${CMAKE_CROSSCOMPILING}>:Z:>${PROJECT_SOURCE_DIR})
add_subdirectory(fuzz)

# The code under test is optimised; the tests themselves build much sooner without.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
add_compile_definitions(
    SOURCE_DIR="${source_dir}" BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

list(TRANSFORM RAIDERS_MODES PREPEND raiders_mode_ OUTPUT_VARIABLE mode_libraries)
raiders_library(support NAME test_support
    PUBLIC raiders_export ${mode_libraries} raiders_qt Qt6::Test)
raiders_library(editor/support NAME editor_support PUBLIC raiders_test_support raiders_window)

# raiders_tests(PROGRAM FOLDERS folders... LINK libs...) builds one program of every *_test.cpp in
# those folders. CTest runs each file by itself, with user folders of its own, and with an X server
# of its own or none at all.
function(raiders_tests program)
    cmake_parse_arguments(arg "" "" "FOLDERS;LINK" ${ARGN})
    list(TRANSFORM arg_FOLDERS APPEND "/*_test.cpp")
    file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${arg_FOLDERS})
    if(WIN32)
        # These need X11's tools, an install, or Linux's system calls throughout.
        list(FILTER files EXCLUDE REGEX "^e2e/(install|interruption|screen)_")
        foreach(file IN LISTS files)
            file(STRINGS "${file}" uses_xdotool REGEX "(Editor|Window)Driver")
            if(uses_xdotool)
                list(REMOVE_ITEM files "${file}")
            endif()
        endforeach()
    endif()
    add_executable(${program} ${files})
    target_link_libraries(${program} PRIVATE raiders_test_support ${arg_LINK})
    set_target_properties(${program} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    foreach(file IN LISTS files)
        string(REPLACE "_test.cpp" "" name "${file}")
        file(STRINGS "${file}" needs_display REGEX "^RAIDERS_DISPLAY_TEST")
        list(TRANSFORM needs_display REPLACE ".+" --display)
        add_test(NAME ${name}
            COMMAND "${isolated}" ${needs_display} $<TARGET_FILE:${program}> ${name})
    endforeach()
endfunction()

set(isolated "${CMAKE_CURRENT_SOURCE_DIR}/isolated.sh")
raiders_tests(packer_tests FOLDERS shared atlas-packer)
raiders_tests(game_tests FOLDERS game
    LINK raiders_editor_cli raiders_document SDL2::SDL2)
raiders_tests(editor_tests FOLDERS editor LINK raiders_editor_support)
raiders_tests(e2e_tests FOLDERS e2e
    LINK raiders_editor_support raiders_editor_cli raiders_fuzz_readers)

if(NOT WIN32)
    # This program has a mode more than the others.
    raiders_library(modes/ascent NAME mode_ascent PORTABLE PUBLIC raiders_sim)
    raiders_tests(mode_tests FOLDERS modes LINK raiders_editor_support)
    raiders_list_modes(mode_tests ${RAIDERS_MODES} ascent)
endif()

foreach(scale 1.25 1.5 2)
    add_test(NAME e2e/screen@${scale} COMMAND "${isolated}" --display
        env QT_SCALE_FACTOR=${scale} $<TARGET_FILE:e2e_tests> e2e/screen)
endforeach()
add_test(NAME e2e/screen@wayland COMMAND "${isolated}" --wayland
    $<TARGET_FILE:e2e_tests> e2e/screen theGameKeepsMovingAndExactWhereverItsWindowIs)
