include("${CMAKE_CURRENT_LIST_DIR}/PixelRaidersTargets.cmake")

cmake_policy(PUSH)
cmake_policy(SET CMP0057 NEW)
if(POLICY CMP0116)
    cmake_policy(SET CMP0116 NEW)
endif()

# pixel_raiders_add_atlas(TARGET INPUTS folders-or-files... OUTPUT DIR/NAME [OPTIONS flags...])
# A target, built by default, that packs again whenever an input is changed, added or removed.
# INPUTS are relative to the source folder, and OUTPUT to the build folder.
function(pixel_raiders_add_atlas target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "OUTPUT" "INPUTS;OPTIONS")
    if(NOT arg_INPUTS OR NOT arg_OUTPUT OR arg_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR
            "usage: pixel_raiders_add_atlas(TARGET INPUTS ... OUTPUT DIR/NAME [OPTIONS ...])")
    endif()
    get_filename_component(stem "${arg_OUTPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    string(REGEX REPLACE "\\.(png|json|css)$" "" stem "${stem}")
    set(outputs "${stem}.png" "${stem}.json")
    if("${arg_OPTIONS}" MATCHES "--format[;=]css")
        set(outputs "${stem}.png" "${stem}.css" "${stem}.html")
    endif()
    if("--hash" IN_LIST arg_OPTIONS)
        list(REMOVE_AT outputs 0)
    endif()
    set(inputs "")
    set(files "")
    foreach(input IN LISTS arg_INPUTS)
        get_filename_component(input "${input}" ABSOLUTE)
        set(found "${input}")
        if(IS_DIRECTORY "${input}")
            # From 3.21 on, the packer's own list takes the place of this one.
            set(found "")
            if(CMAKE_VERSION VERSION_LESS 3.21)
                file(GLOB_RECURSE found FOLLOW_SYMLINKS CONFIGURE_DEPENDS "${input}/*")
            endif()
        endif()
        list(APPEND inputs "${input}")
        list(APPEND files ${found})
    endforeach()

    # The list itself is an input too, so that removing a file packs again.
    set(listing "${CMAKE_CURRENT_BINARY_DIR}/${target}.inputs")
    file(GENERATE OUTPUT "${listing}" CONTENT "${files}")
    # Only the packer knows which images a JSON sheet names.
    set(ask_for_depfile "")
    set(use_depfile "")
    if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.21)
        set(ask_for_depfile --depfile "${CMAKE_CURRENT_BINARY_DIR}/${target}.d")
        set(use_depfile DEPFILE "${CMAKE_CURRENT_BINARY_DIR}/${target}.d")
    endif()
    # The packer leaves a file alone that would not change, so they are touched afterwards.
    add_custom_command(OUTPUT ${outputs}
        COMMAND PixelRaiders::atlas-packer pack ${inputs} -o "${stem}.png" ${ask_for_depfile}
            ${arg_OPTIONS}
        COMMAND "${CMAKE_COMMAND}" -E touch ${outputs}
        DEPENDS PixelRaiders::atlas-packer ${files} "${listing}"
        ${use_depfile}
        COMMENT "Packing ${arg_OUTPUT}"
        VERBATIM)
    add_custom_target(${target} ALL DEPENDS ${outputs})
endfunction()

cmake_policy(POP)
