# The bundled game is exported like any other project, to where the programs look for it.
add_executable(export_bundled ../editor/export_bundled.cpp)
target_link_libraries(export_bundled PRIVATE raiders_export)
set_target_properties(export_bundled PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
set(pack "${PROJECT_BINARY_DIR}/share/pixel-raiders/pixel-raiders.raiders")
file(GLOB_RECURSE project_files CONFIGURE_DEPENDS *.json *.png *.ogg *.wav)
# The list itself is an input too, so that removing a file exports again.
file(CONFIGURE OUTPUT files.txt CONTENT "${project_files}")
add_custom_command(OUTPUT "${pack}"
    COMMAND export_bundled "${CMAKE_CURRENT_SOURCE_DIR}" "${pack}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${pack}"
    DEPENDS export_bundled ${project_files} "${CMAKE_CURRENT_BINARY_DIR}/files.txt"
    COMMENT "Exporting the bundled game"
    VERBATIM)
add_custom_target(bundled_pack ALL DEPENDS "${pack}")
