# Builds the web player's module in a folder of its own, with the other toolchain, or says what is
# missing for that. Exported pages carry this module.
option(RAIDERS_WEB_PLAYER "Build the module that --export --web needs, if its tools are there" ON)
if(NOT RAIDERS_WEB_PLAYER)
    return()
endif()

set(missing "")
find_program(clang clang++-19 NO_CACHE)
find_program(linker wasm-ld-19 NO_CACHE)
find_path(stb stb/stb_image.h NO_CACHE)
find_file(wasi_c wasm32-wasi/libc.a PATHS /usr/lib NO_CACHE)
find_file(wasi_cxx wasm32-wasi/libc++.a PATHS /usr/lib NO_CACHE)
find_file(wasi_abi wasm32-wasi/libc++abi.a PATHS /usr/lib NO_CACHE)
file(GLOB builtins /usr/lib/llvm-19/lib/clang/*/lib/wasi/libclang_rt.builtins-wasm32.a)
set(parts clang linker stb wasi_c wasi_cxx wasi_abi builtins)
set(packages clang-19 lld-19 libstb-dev wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32
    libclang-rt-19-dev-wasm32)
foreach(part package IN ZIP_LISTS parts packages)
    if(NOT ${part})
        list(APPEND missing ${package})
    endif()
endforeach()
if(missing)
    list(JOIN missing " " missing)
    message(STATUS "Games cannot be exported as web pages without these Debian packages: ${missing}")
    add_custom_target(web_player)
    return()
endif()

include(ExternalProject)
set(module "${PROJECT_BINARY_DIR}/share/pixel-raiders/player.wasm")
ExternalProject_Add(web_player
    SOURCE_DIR "${PROJECT_SOURCE_DIR}"
    BINARY_DIR "${PROJECT_BINARY_DIR}/web"
    CMAKE_ARGS --log-level=WARNING --toolchain "${PROJECT_SOURCE_DIR}/cmake/WebAssembly.cmake"
        -DCMAKE_BUILD_TYPE=MinSizeRel -DRAIDERS_DESKTOP=OFF -DBUILD_TESTING=OFF
        -DRAIDERS_WERROR=${RAIDERS_WERROR} -DRAIDERS_MODULE=${module} -DRAIDERS_HEADERS=${stb}
        -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
    BUILD_ALWAYS ON
    INSTALL_COMMAND ""
    LOG_CONFIGURE ON
    LOG_BUILD ON
    LOG_OUTPUT_ON_FAILURE ON)
install(FILES "${module}" DESTINATION share/pixel-raiders)
