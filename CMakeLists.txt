cmake_minimum_required(VERSION 3.25)
project(PixelRaiders VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Toolchain.cmake)
include(CTest)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGL OpenGLWidgets)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(libdeflate REQUIRED IMPORTED_TARGET libdeflate)

add_subdirectory(shared)
add_subdirectory(atlas-packer)
