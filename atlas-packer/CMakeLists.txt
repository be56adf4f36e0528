raiders_library(placement PUBLIC raiders_model)
raiders_library(importers PUBLIC raiders_desktop PRIVATE Qt6::Gui pugixml::pugixml)
target_include_directories(raiders_importers SYSTEM PRIVATE "${RAIDERS_STB}")
# stb_image defines macros and functions with everyday names.
set_source_files_properties(importers/photoshop_picture.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
raiders_library(exporters PUBLIC raiders_desktop PRIVATE PkgConfig::libwebp)
raiders_library(packer PUBLIC raiders_importers raiders_exporters raiders_placement)
raiders_library(migration PUBLIC raiders_packer)
raiders_library(cli NAME packer_cli PUBLIC raiders_migration)

add_executable(atlas-packer main.cpp)
target_link_libraries(atlas-packer PRIVATE raiders_packer_cli)
