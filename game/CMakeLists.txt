raiders_library(sim PORTABLE PUBLIC raiders_model)
# Each mode is a library of its own, which only the registry sees.
file(GLOB mode_files CONFIGURE_DEPENDS modes/*/mode.cpp)
list(TRANSFORM mode_files REPLACE ".*/([^/]+)/mode.cpp$" "\\1" OUTPUT_VARIABLE modes)
foreach(mode IN LISTS modes)
    raiders_library(modes/${mode} NAME mode_${mode} PORTABLE PUBLIC raiders_sim)
endforeach()
list(TRANSFORM modes PREPEND raiders_mode_)
set(RAIDERS_MODE_LIBRARIES ${modes} PARENT_SCOPE)
raiders_library(modes FLAT PORTABLE PUBLIC raiders_sim PRIVATE ${modes})

raiders_library(run PORTABLE PUBLIC raiders_formats raiders_modes)

raiders_library(picture PORTABLE PUBLIC raiders_sim)
raiders_vectorise(picture/raster.cpp)
raiders_library(audio PORTABLE PUBLIC raiders_formats)
raiders_library(loader PORTABLE PUBLIC raiders_audio raiders_modes raiders_picture)
raiders_library(player PORTABLE PUBLIC raiders_loader raiders_run)

if(RAIDERS_IN_BROWSER)
    raiders_library(web PORTABLE PUBLIC raiders_player)
    # stb_vorbis defines macros with one-letter names.
    set_source_files_properties(web/codecs/vorbis_stream.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    add_subdirectory(web)
endif()
if(NOT RAIDERS_DESKTOP)
    return()
endif()
raiders_library(bot PUBLIC raiders_run)
raiders_library(disk PUBLIC raiders_desktop raiders_player)
raiders_library(qt PUBLIC raiders_disk Qt6::OpenGLWidgets PRIVATE SDL2::SDL2)
set(icons "${PROJECT_SOURCE_DIR}/packaging/icons")
qt_add_resources(raiders_qt icons PREFIX /icons BASE "${icons}"
    FILES "${icons}/pixel-raiders.png" "${icons}/pixel-raiders-editor.png")
raiders_library(cli NAME game_cli PUBLIC raiders_bot raiders_qt)

add_executable(raiders main.cpp)
target_link_libraries(raiders PRIVATE raiders_game_cli)
