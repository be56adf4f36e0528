raiders_library(model PUBLIC Threads::Threads)
raiders_library(codecs
    PUBLIC raiders_model raiders_desktop
    PRIVATE PNG::PNG ZLIB::ZLIB PkgConfig::libzip PkgConfig::libdeflate)
raiders_library(formats PUBLIC raiders_codecs PRIVATE nlohmann_json::nlohmann_json)
raiders_library(desktop PUBLIC raiders_formats Qt6::Core PRIVATE Qt6::Gui)
raiders_vectorise(codecs/png_encoder.cpp model/image.cpp)
