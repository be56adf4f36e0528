raiders_library(export PUBLIC raiders_bot raiders_disk raiders_packer)
file(GLOB_RECURSE carried CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/assets/builtin/*" "${PROJECT_SOURCE_DIR}/assets/starter/*"
    "${PROJECT_SOURCE_DIR}/assets/templates/*" "${PROJECT_SOURCE_DIR}/assets/levels/*")
list(APPEND carried "${PROJECT_SOURCE_DIR}/assets/kinds.json")
qt_add_resources(raiders_export carried PREFIX / BASE "${PROJECT_SOURCE_DIR}/assets"
    FILES ${carried})
file(GLOB page CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/game/web/page/*")
qt_add_resources(raiders_export page PREFIX / BASE "${PROJECT_SOURCE_DIR}/game/web" FILES ${page})
qt_add_resources(raiders_export licence PREFIX / BASE "${PROJECT_SOURCE_DIR}"
    FILES "${PROJECT_SOURCE_DIR}/LICENSE")

raiders_library(tools PUBLIC raiders_model)
raiders_library(document PUBLIC raiders_export raiders_tools Qt6::Gui)
raiders_library(tiles PUBLIC raiders_document)
raiders_library(atlases PUBLIC raiders_document)
raiders_library(cli NAME editor_cli PUBLIC raiders_export PRIVATE raiders_tiles)
raiders_library(workspace PUBLIC raiders_document)
raiders_library(window PUBLIC raiders_workspace raiders_tiles raiders_atlases raiders_qt)
set_target_properties(raiders_document raiders_atlases raiders_workspace raiders_window
    PROPERTIES AUTOMOC ON)

# Each icon also comes in the colours of a checked button and of a disabled one. They are
# drawn here, at a multiple of every size that is shown, so the editor needs no plug-in for them.
find_program(RAIDERS_DRAW_SVG rsvg-convert REQUIRED)
file(GLOB icons CONFIGURE_DEPENDS window/icons/*.svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${icons})
set(variants "")
foreach(icon IN LISTS icons)
    cmake_path(GET icon STEM name)
    file(READ "${icon}" normal)
    string(REGEX REPLACE " color=\"#[0-9a-f]+\"" " color=\"#ffb347\"" checked "${normal}")
    string(REGEX REPLACE " color=\"#[0-9a-f]+\"" " color=\"#5b5f74\"" disabled "${normal}")
    foreach(variant normal checked disabled)
        set(stem "${CMAKE_CURRENT_BINARY_DIR}/icons/${variant}/${name}")
        file(CONFIGURE OUTPUT "${stem}.svg" CONTENT "${${variant}}")
        add_custom_command(OUTPUT "${stem}.png"
            COMMAND "${RAIDERS_DRAW_SVG}" --width=160 --height=160 -o "${stem}.png" "${stem}.svg"
            DEPENDS "${stem}.svg"
            VERBATIM)
        list(APPEND variants "${stem}.png")
    endforeach()
endforeach()
qt_add_resources(raiders_window tool_icons PREFIX / BASE "${CMAKE_CURRENT_BINARY_DIR}"
    FILES ${variants})

add_executable(raiders-editor main.cpp)
target_link_libraries(raiders-editor PRIVATE raiders_editor_cli raiders_window)
