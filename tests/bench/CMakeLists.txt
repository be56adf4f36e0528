function(raiders_bench name)
    add_executable(bench_${name} ${name}.cpp)
    target_include_directories(bench_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(bench_${name} PRIVATE ${ARGN})
    set_target_properties(bench_${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()

raiders_bench(qt_baseline Qt6::Gui)
raiders_bench(packer raiders_packer)
raiders_bench(simulation raiders_export)
raiders_bench(growth raiders_export)
raiders_bench(drawing raiders_export raiders_qt SDL2::SDL2)
raiders_bench(editor raiders_window Qt6::Test)
