raiders_library(raiders_export export PUBLIC raiders_bot raiders_packer raiders_store)
file(GLOB_RECURSE carried CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/assets/builtin/*" "${PROJECT_SOURCE_DIR}/assets/starter/*")
qt_add_resources(raiders_export carried PREFIX / BASE "${PROJECT_SOURCE_DIR}/assets"
    FILES ${carried})
qt_add_resources(raiders_export licence PREFIX / BASE "${PROJECT_SOURCE_DIR}"
    FILES "${PROJECT_SOURCE_DIR}/LICENSE")

raiders_library(raiders_editor_cli editor_cli PUBLIC raiders_export)
raiders_library(raiders_tools tools PUBLIC raiders_model)
raiders_library(raiders_document document PUBLIC raiders_export raiders_tools Qt6::Gui)
raiders_library(raiders_window window PUBLIC raiders_document raiders_app)
set_target_properties(raiders_document raiders_window PROPERTIES AUTOMOC ON)

add_executable(raiders-editor main.cpp)
target_link_libraries(raiders-editor PRIVATE raiders_editor_cli raiders_window)
