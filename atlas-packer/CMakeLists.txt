raiders_library(raiders_placement placement PUBLIC raiders_model)
raiders_library(raiders_packer packer PUBLIC raiders_io raiders_placement)
raiders_library(raiders_packer_cli packer_cli PUBLIC raiders_packer)

add_executable(atlas-packer main.cpp)
target_link_libraries(atlas-packer PRIVATE raiders_packer_cli)
