# The one way in which this project declares a library. The declarations are also the map of its
# layers, which the build enforces.

# raiders_library(FOLDER [NAME name] [FLAT] [PORTABLE] [PUBLIC libs...] [PRIVATE libs...])
# The static library raiders_NAME of every source under FOLDER; NAME is the folder's by default.
# Its headers are included as "FOLDER/x.h". Its files may include its own headers, those of the
# libraries that it names, and those that these name as PUBLIC.
#   FLAT      leaves out the subfolders, which are libraries of their own
#   PORTABLE  it must also build for a browser, so it has no Qt, no SDL and no catch
function(raiders_library folder)
    cmake_parse_arguments(arg "FLAT;PORTABLE" "NAME" "PUBLIC;PRIVATE" ${ARGN})
    set(name raiders_${folder})
    if(arg_NAME)
        set(name raiders_${arg_NAME})
    endif()
    set(glob GLOB_RECURSE)
    if(arg_FLAT)
        set(glob GLOB)
    endif()
    file(${glob} sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
        "${folder}/*.cpp" "${folder}/*.h")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    # Each of these two precompiles for the libraries that are optimised as much as it is.
    if(RAIDERS_PRECOMPILED_HEADERS AND name MATCHES "^raiders_(model|formats)$")
        target_precompile_headers(${name} PRIVATE ${RAIDERS_PRECOMPILED_HEADERS})
    elseif(RAIDERS_PRECOMPILED_HEADERS)
        target_precompile_headers(${name} REUSE_FROM raiders_model)
    endif()

    set(offered ${sources})
    list(TRANSFORM offered REPLACE "/[^/]*$" "")
    raiders_add_folders_of(offered ${arg_PUBLIC})
    set(allowed ${offered})
    raiders_add_folders_of(allowed ${arg_PRIVATE})
    set_target_properties(${name} PROPERTIES
        RAIDERS_OFFERED "${offered}" RAIDERS_ALLOWED "${allowed}" RAIDERS_PORTABLE ${arg_PORTABLE})

    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${name}.layers")
    raiders_layer_check(check ${name} ${sources})
    add_custom_command(OUTPUT "${stamp}"
        COMMAND ${check}
        COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
        DEPENDS ${sources} "${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake"
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        COMMENT "Checking the includes of ${folder}"
        VERBATIM)
    target_sources(${name} PRIVATE "${stamp}")
endfunction()

# Adds to the list in `variable` the folders that those of these libraries offer which are ours.
function(raiders_add_folders_of variable)
    set(folders ${${variable}})
    foreach(library IN LISTS ARGN)
        if(library MATCHES "^raiders_")
            get_target_property(more ${library} RAIDERS_OFFERED)
            list(APPEND folders ${more})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES folders)
    set(${variable} ${folders} PARENT_SCOPE)
endfunction()

# Sets `variable` to the command that holds these files to the rules of `library`.
function(raiders_layer_check variable library)
    get_target_property(allowed ${library} RAIDERS_ALLOWED)
    get_target_property(portable ${library} RAIDERS_PORTABLE)
    list(JOIN allowed "," allowed)
    list(JOIN ARGN "," files)
    set(${variable} "${CMAKE_COMMAND}" -DFILES=${files} -DALLOWED=${allowed} -DPORTABLE=${portable}
        -P "${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake" PARENT_SCOPE)
endfunction()

# Gives `target` the function that lists these modes. A program's own takes the place of the library's.
function(raiders_list_modes target)
    foreach(mode IN LISTS ARGN)
        string(APPEND declared "namespace ${mode} { const Mode& mode(); }\n")
        string(APPEND calls "&${mode}::mode(), ")
        target_link_libraries(${target} PRIVATE raiders_mode_${mode})
    endforeach()
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "#include <vector>
namespace pr::sim {
struct Mode;
${declared}std::vector<const Mode*> linkedModes() { return {${calls}}; }
}
")
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
endfunction()

# For files whose pixel loops only the full optimiser vectorises.
function(raiders_vectorise)
    set_source_files_properties(${ARGN} PROPERTIES
        COMPILE_OPTIONS "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>"
        SKIP_PRECOMPILE_HEADERS ON)
endfunction()
