raiders_library(raiders_model model PUBLIC Threads::Threads)
raiders_library(raiders_io io
    PUBLIC raiders_model Qt6::Core
    PRIVATE Qt6::Gui nlohmann_json::nlohmann_json PNG::PNG ZLIB::ZLIB
            PkgConfig::libzip PkgConfig::libdeflate)
raiders_vectorise(io/png_encoder.cpp model/image.cpp)
