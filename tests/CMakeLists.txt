find_package(Qt6 REQUIRED COMPONENTS Test)

if(NOT RAIDERS_SANITIZE)
    add_subdirectory(bench)
endif()
add_subdirectory(fuzz)

add_executable(golden_player golden/player.cpp)
target_link_libraries(golden_player PRIVATE raiders_store)
set_target_properties(golden_player PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_test(NAME game/golden COMMAND golden_player "${CMAKE_CURRENT_SOURCE_DIR}/golden/replays")

# The code under test is optimised; the tests themselves build much sooner without.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
add_compile_definitions(
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

raiders_library(raiders_test_support support
    PUBLIC raiders_window raiders_game_cli raiders_editor_cli raiders_fuzz_readers
        Qt6::Test SDL2::SDL2
    PRECOMPILE <QTest> <QProcess> <QTemporaryDir> <functional> <map> <optional> <set> <variant>)

# raiders_test(PATH [DISPLAY] [SCALES factors...]) builds PATH_test.cpp. Each test runs with user
# folders of its own, and with an X server of its own or none at all.
function(raiders_test path)
    cmake_parse_arguments(arg "DISPLAY" "" "SCALES" ${ARGN})
    string(MAKE_C_IDENTIFIER "${path}_test" target)
    add_executable(${target} ${path}_test.cpp)
    target_link_libraries(${target} PRIVATE raiders_test_support)
    target_precompile_headers(${target} REUSE_FROM raiders_test_support)
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

    set(command "${CMAKE_CURRENT_SOURCE_DIR}/isolated.sh")
    if(arg_DISPLAY OR arg_SCALES)
        list(APPEND command --display)
    endif()
    foreach(scale IN LISTS arg_SCALES)
        add_test(NAME ${path}@${scale}
            COMMAND ${command} env QT_SCALE_FACTOR=${scale} $<TARGET_FILE:${target}>)
    endforeach()
    if(NOT arg_SCALES)
        add_test(NAME ${path} COMMAND ${command} $<TARGET_FILE:${target}>)
    endif()
endfunction()

raiders_test(shared/formats)
raiders_test(atlas-packer/known_faults)
raiders_test(atlas-packer/packing)
raiders_test(atlas-packer/commands)
raiders_test(game/rules)
raiders_test(game/kinds)
raiders_test(game/arcade)
raiders_test(game/volley)
raiders_test(game/snake)
raiders_test(game/racer)
raiders_test(game/bee)
raiders_test(game/modes)
raiders_test(game/bot)
raiders_test(game/replay)
raiders_test(game/growth)
raiders_test(game/flashes)
raiders_test(game/contact)
raiders_test(game/audio)
raiders_test(game/scores)
raiders_test(game/content)
raiders_test(game/zoom DISPLAY)
raiders_test(game/window DISPLAY)
raiders_test(game/playing DISPLAY)
raiders_test(editor/export)
raiders_test(editor/document)
raiders_test(editor/saving)
raiders_test(editor/painting DISPLAY)
raiders_test(editor/random_use DISPLAY)
raiders_test(editor/safety DISPLAY)
raiders_test(editor/sprites DISPLAY)
raiders_test(editor/testing DISPLAY)
raiders_test(e2e/screen SCALES 1 1.25 1.5 2)
add_test(NAME e2e/screen@wayland COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/isolated.sh" --wayland
    $<TARGET_FILE:e2e_screen_test> theGameKeepsMovingAndExactWhereverItsWindowIs)
raiders_test(e2e/pipeline DISPLAY)
raiders_test(e2e/bad_files)
raiders_test(e2e/limits)
raiders_test(e2e/messages)
raiders_test(e2e/outputs)
raiders_test(e2e/rezipping)
raiders_test(e2e/interruption)
raiders_test(e2e/install)
raiders_test(e2e/stored_files)
