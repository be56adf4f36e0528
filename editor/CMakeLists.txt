raiders_library(raiders_export export PUBLIC raiders_packer raiders_store)
file(GLOB_RECURSE carried CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/assets/builtin/*" "${PROJECT_SOURCE_DIR}/assets/starter/*")
qt_add_resources(raiders_export carried PREFIX / BASE "${PROJECT_SOURCE_DIR}/assets" FILES ${carried})

raiders_library(raiders_editor_cli editor_cli PUBLIC raiders_export)

add_executable(raiders-editor main.cpp)
target_link_libraries(raiders-editor PRIVATE raiders_editor_cli)
