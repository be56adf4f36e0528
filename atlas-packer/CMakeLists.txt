raiders_library(placement PUBLIC raiders_model)
raiders_library(packer PUBLIC raiders_desktop raiders_placement)
raiders_library(cli NAME packer_cli PUBLIC raiders_packer)

add_executable(atlas-packer main.cpp)
target_link_libraries(atlas-packer PRIVATE raiders_packer_cli)
