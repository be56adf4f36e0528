add_executable(page_reference reference.cpp)
target_include_directories(page_reference PRIVATE ..)
target_link_libraries(page_reference PRIVATE raiders_player)
add_executable(wild_replays wild_replays.cpp ../support/wild_parts.cpp ../support/table.cpp)
target_include_directories(wild_replays PRIVATE ..)
target_compile_definitions(wild_replays PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(wild_replays PRIVATE raiders_export)
set_target_properties(page_reference wild_replays PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
