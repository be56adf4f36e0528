if(RAIDERS_IN_BROWSER)
    # game/web has its own forms of these, and needs no threads.
    file(GLOB replaced codecs/*.cpp model/attempt.cpp model/parallel.cpp)
    list(FILTER replaced EXCLUDE REGEX png_header)
    set_source_files_properties(${replaced} PROPERTIES HEADER_FILE_ONLY ON)
else()
    set(threads Threads::Threads)
    set(c_libraries ICU::uc PNG::PNG ZLIB::ZLIB GIF::GIF PkgConfig::libdeflate PkgConfig::libwebp)
    set(json nlohmann_json::nlohmann_json)
endif()
set(for_games codecs/vorbis_stream.cpp codecs/wave_file.cpp codecs/sound_tags.cpp
    codecs/vorbis_encoder.cpp codecs/zip_archive.cpp codecs/zstd_stream.cpp
    formats/bundle.cpp formats/pack_file.cpp)
if(RAIDERS_PACKER_ONLY)
    set_source_files_properties(${for_games} PROPERTIES HEADER_FILE_ONLY ON)
elseif(NOT RAIDERS_IN_BROWSER)
    list(PREPEND c_libraries SDL2::SDL2 ${RAIDERS_SOXR} PkgConfig::libvorbis PkgConfig::libzip
        PkgConfig::libzstd)
endif()

raiders_library(model PORTABLE PUBLIC ${threads})
raiders_library(codecs PUBLIC raiders_model PRIVATE ${c_libraries})
raiders_library(formats PORTABLE PUBLIC raiders_codecs PRIVATE ${json})
raiders_vectorise(codecs/png_encoder.cpp model/image.cpp)
# By themselves, so that a program only loads the libraries for what it reads and writes.
set_source_files_properties(codecs/gif_encoder.cpp ${for_games}
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(RAIDERS_DESKTOP)
    raiders_library(desktop PUBLIC raiders_formats Qt6::Core PRIVATE Qt6::Gui)
    # windows.h defines macros with everyday names.
    set_source_files_properties(desktop/system_windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
