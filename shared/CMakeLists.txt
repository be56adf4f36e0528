raiders_library(model PORTABLE PUBLIC Threads::Threads)
raiders_library(codecs
    PUBLIC raiders_model
    PRIVATE ICU::uc PNG::PNG SDL2::SDL2 ZLIB::ZLIB PkgConfig::libzip PkgConfig::libdeflate)
raiders_library(formats PORTABLE PUBLIC raiders_codecs PRIVATE nlohmann_json::nlohmann_json)
raiders_vectorise(codecs/png_encoder.cpp model/image.cpp)
# By itself, so that only the programs that read sounds load SDL.
set_source_files_properties(codecs/wave_file.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(RAIDERS_DESKTOP)
    raiders_library(desktop PUBLIC raiders_formats Qt6::Core PRIVATE Qt6::Gui)
endif()
