# No Qt in the rules, nor in what decides which texel goes where.
raiders_library(raiders_sim sim PUBLIC raiders_model)
raiders_library(raiders_bot bot PUBLIC raiders_sim)
raiders_library(raiders_picture picture PUBLIC raiders_sim)
raiders_vectorise(picture/raster.cpp)

raiders_library(raiders_audio audio PUBLIC raiders_model PRIVATE raiders_io SDL2::SDL2)
raiders_library(raiders_devices devices PUBLIC raiders_audio PRIVATE SDL2::SDL2)
raiders_library(raiders_store store PUBLIC raiders_io raiders_picture raiders_audio)
raiders_library(raiders_render render PUBLIC raiders_io raiders_picture Qt6::OpenGL Qt6::Widgets)
set(icons "${PROJECT_SOURCE_DIR}/packaging/icons")
qt_add_resources(raiders_render icons PREFIX /icons BASE "${icons}"
    FILES "${icons}/pixel-raiders.png" "${icons}/pixel-raiders-editor.png")
raiders_library(raiders_ui ui PUBLIC raiders_io raiders_picture PRIVATE Qt6::Gui)
raiders_library(raiders_app app
    PUBLIC raiders_devices raiders_render raiders_store raiders_ui Qt6::OpenGLWidgets)
raiders_library(raiders_game_cli game_cli PUBLIC raiders_app raiders_bot)

add_executable(raiders main.cpp)
target_link_libraries(raiders PRIVATE raiders_game_cli)
