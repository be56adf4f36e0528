# Only in the build for WebAssembly. The module's own files take the place of shared/codecs.
add_executable(player $<TARGET_OBJECTS:raiders_web>)
target_link_libraries(player PRIVATE raiders_web)
target_link_options(player PRIVATE
    -mexec-model=reactor -Wl,--stack-first,-z,stack-size=1048576,--strip-all,--compress-relocations)
cmake_path(GET RAIDERS_MODULE PARENT_PATH folder)
set_target_properties(player PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${folder}")

# Every page carries the module. What is not run for each sprite or sample is made as small as can be.
foreach(library formats run loader player)
    target_compile_options(raiders_${library} PRIVATE -Oz)
endforeach()
