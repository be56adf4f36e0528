# The bundled game is exported like any other project, to where the programs look for it.
set(pack "${PROJECT_BINARY_DIR}/share/pixel-raiders/pixel-raiders.raiders")
file(GLOB_RECURSE project_files CONFIGURE_DEPENDS *.json *.png *.wav)
# The list itself is an input too, so that removing a file exports again.
file(CONFIGURE OUTPUT files.txt CONTENT "${project_files}")
add_custom_command(OUTPUT "${pack}"
    COMMAND raiders-editor --export "${CMAKE_CURRENT_SOURCE_DIR}" --demos -o "${pack}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${pack}"
    DEPENDS raiders-editor ${project_files} "${CMAKE_CURRENT_BINARY_DIR}/files.txt"
    COMMENT "Exporting the bundled game"
    VERBATIM)
add_custom_target(bundled_pack ALL DEPENDS "${pack}")
