raiders_library(raiders_model model PUBLIC Threads::Threads)
raiders_library(raiders_io io
    PUBLIC raiders_model Qt6::Core
    PRIVATE Qt6::Gui nlohmann_json::nlohmann_json PNG::PNG ZLIB::ZLIB
            PkgConfig::libzip PkgConfig::libdeflate)
# The row filters are loops that only the full optimiser vectorises.
set_source_files_properties(io/png_encoder.cpp PROPERTIES
    COMPILE_OPTIONS "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>")
