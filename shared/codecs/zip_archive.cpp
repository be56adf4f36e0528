#include "codecs/zip_archive.h"

#include "codecs/unicode.h"
#include "model/bytes.h"
#include "model/limits.h"
#include "model/problem.h"
#include "model/text.h"

#include <zip.h>

#include <array>
#include <ctime>
#include <memory>
#include <unordered_set>

namespace pr::io {
namespace {

using Source = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;
using Archive = std::unique_ptr<zip_t, void (*)(zip_t*)>;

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

/// A name has no checksum, but stands twice: in the directory, and before its entry's bytes. The
/// library's own comparison of the two refuses sound archives from writers that stream.
class NamesInEntries {
public:
    explicit NamesInEntries(std::string_view bytes) {
        constexpr std::size_t lengthField = 26;
        constexpr std::size_t nameField = 30;
        constexpr std::size_t longestName = 4096;
        // Stored files may hold the same mark, so this may find more than there are.
        constexpr std::size_t mostMarks = std::size_t{4} * limits::entriesInPack;
        for (std::size_t at = 0, marks = 0; marks < mostMarks; ++at, ++marks) {
            at = bytes.find("PK\3\4", at);
            if (at == std::string_view::npos || at + nameField > bytes.size()) {
                break;
            }
            const std::size_t length = littleEndian(bytes.substr(at + lengthField, 2));
            m_names.insert(bytes.substr(at + nameField, std::min(length, longestName)));
        }
    }

    bool confirm(std::string_view name) const {
        // Some tools write a name beyond ASCII in a code page, and as UTF-8 in a further field.
        const bool mayBeTranslated = isUtf8(name) && toUtf32(name).size() != name.size();
        return mayBeTranslated || m_names.contains(name);
    }

private:
    std::unordered_set<std::string_view> m_names;
};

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
    std::string failure = "the file is empty";
    const Archive archive =
        bytes.empty() ? Archive(nullptr, zip_discard) : open(buffer.get(), ZIP_RDONLY, failure);
    if (!archive && bytes.starts_with("PK")) {
        throw Error(file, "byte " + std::to_string(bytes.size()),
                    "truncated or damaged: the ZIP directory at the end of the file is missing, or "
                    "does not match the entries");
    }
    if (!archive) {
        throw Error(file, "byte 0", "not a pack: " + failure);
    }

    if (zip_get_num_entries(archive.get(), 0) > limits::entriesInPack) {
        throw Error(file, "",
                    "the archive has more than " + theLimitOf(limits::entriesInPack, "entries"));
    }

    const NamesInEntries namesInEntries(bytes);
    FileSet files;
    zip_uint64_t allowance = limits::unpackedBytes;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(archive.get(), index, 0, &entry) != 0) {
            throw Error(file, "entry " + std::to_string(index + 1), zip_strerror(archive.get()));
        }
        const std::string name = entry.name;
        if (!namesInEntries.confirm(zip_get_name(archive.get(), index, ZIP_FL_ENC_RAW))) {
            throw Error(file, name, "damaged: the directory and the entry give different names");
        }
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
