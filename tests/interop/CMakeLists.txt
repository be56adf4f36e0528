add_executable(page_reference reference.cpp)
target_include_directories(page_reference PRIVATE ..)
target_link_libraries(page_reference PRIVATE raiders_player)
set_target_properties(page_reference PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
