#include "codecs/zip_archive.h"

#include "model/limits.h"
#include "model/problem.h"
#include "model/text.h"

#include <zip.h>

#include <array>
#include <ctime>
#include <memory>

namespace pr::io {
namespace {

using Source = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;
using Archive = std::unique_ptr<zip_t, void (*)(zip_t*)>;

/// Ends our own archives. The library's strict check notices a damaged name too, but it refuses
/// sound archives from writers that stream.
constexpr std::string_view ownComment = "Pixel Raiders";

/// ZIP stores local time, so a fixed local time gives the same bytes in every time zone.
std::time_t fixedTime() {
    std::tm noon{};
    noon.tm_year = 100;
    noon.tm_mday = 1;
    noon.tm_hour = 12;
    noon.tm_isdst = -1;
    return std::mktime(&noon);
}

Archive open(zip_source_t* source, int flags, std::string& failure) {
    zip_error_t error;
    zip_error_init(&error);
    Archive archive(zip_open_from_source(source, flags, &error), zip_discard);
    if (archive) {
        zip_source_keep(source);
    } else {
        failure = zip_error_strerror(&error);
    }
    zip_error_fini(&error);
    return archive;
}

std::string readEntry(zip_t* archive, const zip_stat_t& entry, const std::string& file) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> in(
        zip_fopen_index(archive, entry.index, 0), zip_fclose);
    if (entry.encryption_method != ZIP_EM_NONE) {
        throw Error(file, entry.name, "it is locked with a password; zip it without one");
    }
    if (!in && zip_error_code_zip(zip_get_error(archive)) == ZIP_ER_COMPNOTSUPP) {
        throw Error(file, entry.name, "this kind of compression is not read; zip it with Deflate");
    }
    if (!in) {
        throw Error(file, entry.name, std::string("damaged: ") + zip_strerror(archive));
    }
    std::string bytes;
    std::array<char, 1 << 14> piece{};
    bytes.reserve(entry.size);
    zip_int64_t count = 0;
    while (bytes.size() <= entry.size &&
           (count = zip_fread(in.get(), piece.data(), piece.size())) > 0) {
        bytes.append(piece.data(), static_cast<std::size_t>(count));
    }
    if (count < 0) {
        throw Error(file, entry.name, std::string("damaged: ") + zip_file_strerror(in.get()));
    }
    if (bytes.size() != entry.size) {
        throw Error(file, entry.name, "damaged: it does not have the size that the archive states");
    }
    return bytes;
}

bool leadsOutside(const std::string& name) {
    const std::string path = cleanPath(withSlashes(name)) + '/';
    return isAbsolute(path) || path.starts_with("../");
}

} // namespace

std::string writeZip(const FileSet& files) {
    const Source buffer(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::string failure;
    Archive archive = open(buffer.get(), ZIP_TRUNCATE, failure);
    if (!archive) {
        throw Error("", "", "cannot start a ZIP archive: " + failure);
    }
    for (const auto& [name, bytes] : files) {
        zip_source_t* source = zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0);
        const zip_int64_t index =
            zip_file_add(archive.get(), name.c_str(), source, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(source);
            throw Error(name, "", std::string("cannot be packed: ") + zip_strerror(archive.get()));
        }
        zip_file_set_mtime(archive.get(), index, fixedTime(), 0);
        zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX, 0100644U << 16);
        zip_set_file_compression(archive.get(), index,
                                 name.ends_with(".png") ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 0);
    }
    zip_set_archive_comment(archive.get(), ownComment.data(), ownComment.size());
    zip_t* closing = archive.release();
    if (zip_close(closing) != 0) {
        archive.reset(closing);
        throw Error("", "", std::string("cannot finish a ZIP archive: ") + zip_strerror(closing));
    }

    zip_stat_t whole;
    zip_source_stat(buffer.get(), &whole);
    std::string bytes(whole.size, '\0');
    zip_source_open(buffer.get());
    zip_source_read(buffer.get(), bytes.data(), bytes.size());
    zip_source_close(buffer.get());
    return bytes;
}

FileSet readZip(std::string_view bytes, const std::string& file) {
    const Source buffer(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr),
                        zip_source_free);
    std::string failure;
    const Archive archive =
        open(buffer.get(), ZIP_RDONLY | (bytes.ends_with(ownComment) ? ZIP_CHECKCONS : 0), failure);
    if (!archive || bytes.empty()) {
        throw Error(file, "byte " + std::to_string(bytes.size()),
                    "truncated or damaged, or not a pack: " +
                        (archive ? "the file is empty" : failure));
    }

    if (zip_get_num_entries(archive.get(), 0) > limits::entriesInPack) {
        throw Error(file, "",
                    "the archive has more than " + theLimitOf(limits::entriesInPack, "entries"));
    }

    FileSet files;
    zip_uint64_t allowance = limits::unpackedBytes;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive.get(), index, 0, &entry) != 0) {
            throw Error(file, "entry " + std::to_string(index + 1), zip_strerror(archive.get()));
        }
        const std::string name = entry.name;
        if (name.ends_with('/')) {
            continue;
        }
        if (files.contains(name)) {
            throw Error(file, name, "the archive has two entries of this name");
        }
        if (leadsOutside(name)) {
            throw Error(file, name, "this entry's name would lead out of a folder");
        }
        if (entry.size > allowance) {
            throw Error(file, name,
                        "the archive unpacks to more than " +
                            theLimitOfBytes(limits::unpackedBytes));
        }
        allowance -= entry.size;
        files[name] = readEntry(archive.get(), entry, file);
    }
    return files;
}

} // namespace pr::io
