# What builds and runs without Qt.
function(raiders_plain_test name source library)
    cmake_path(GET source STEM program)
    add_executable(${program} ${source})
    target_include_directories(${program} PRIVATE ..)
    target_link_libraries(${program} PRIVATE ${library})
    set_target_properties(${program} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_test(NAME portable/${name} COMMAND ${program} ${ARGN}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tests")
endfunction()

raiders_plain_test(golden golden_player.cpp raiders_run golden/replays)
raiders_plain_test(allocations allocations.cpp raiders_run golden/replays)
raiders_plain_test(menus menu_tour.cpp raiders_player fixtures/format-1/game.raiders)

# The control for the build's check of the layers: as a file of game/sim, each line of this one but
# the first is refused.
raiders_layer_check(check raiders_sim "${CMAKE_CURRENT_SOURCE_DIR}/broken_layers.txt")
add_test(NAME portable/layers COMMAND ${check})
set_tests_properties(portable/layers PROPERTIES
    PASS_REGULAR_EXPRESSION
        "context.h.*host.h.*screen.h.*racer/rules.h.*neither Qt.*attempt.*CMake Error"
    FAIL_REGULAR_EXPRESSION "sim/game.h")
