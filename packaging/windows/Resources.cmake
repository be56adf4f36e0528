# Gives each program the icon, the version and the manifest that Windows looks for.
enable_language(RC)
find_program(RAIDERS_MAKE_ICON icotool REQUIRED)

function(raiders_resources program picture description)
    set(icon "${CMAKE_CURRENT_BINARY_DIR}/${program}.ico")
    set(manifest "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.manifest")
    execute_process(COMMAND "${RAIDERS_MAKE_ICON}" --create -o "${icon}"
        "${CMAKE_CURRENT_SOURCE_DIR}/icons/${picture}.png" COMMAND_ERROR_IS_FATAL ANY)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/program.rc" ${program}.rc)
    add_library(${program}_resources OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
    set_target_properties(${program}_resources PROPERTIES COMPILE_OPTIONS "" UNITY_BUILD OFF)
    target_link_libraries(${program} PRIVATE ${program}_resources)
endfunction()

raiders_resources(raiders pixel-raiders "Pixel Raiders")
raiders_resources(raiders-editor pixel-raiders-editor "Pixel Raiders editor")
raiders_resources(atlas-packer application-x-pixel-raiders-pack "Pixel Raiders sprite packer")
