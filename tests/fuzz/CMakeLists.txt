add_library(raiders_fuzz_readers STATIC
    font_reader.cpp game_readers.cpp map_reader.cpp packer_readers.cpp)
target_include_directories(raiders_fuzz_readers PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(raiders_fuzz_readers PUBLIC raiders_export raiders_migration raiders_player raiders_tiles)
target_compile_definitions(raiders_fuzz_readers PRIVATE SOURCE_DIR="${source_dir}")

# Always compiled, so that it is linted and cannot go stale.
add_library(raiders_fuzz_entry OBJECT fuzzer.cpp)
target_link_libraries(raiders_fuzz_entry PUBLIC raiders_fuzz_readers)

if(RAIDERS_FUZZ)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE raiders_fuzz_entry)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endif()
