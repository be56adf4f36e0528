#include "packer/maps.h"

#include "codecs/unicode.h"
#include "desktop/files.h"
#include "desktop/image_file.h"
#include "model/file_set.h"

#include <algorithm>

namespace pr::packer {

namespace {

/// "hero" for "hero_n", and "hero_0" for "hero_n_0", which is a frame of hero_n.aseprite.
std::optional<std::string> ownerOfMap(const std::string& name, const std::string& suffix) {
    const std::size_t number = name.find_last_not_of("0123456789");
    const bool isFrame =
        number != std::string::npos && number + 1 < name.size() && name[number] == '_';
    for (const std::size_t end : {name.size(), isFrame ? number : 0}) {
        if (end >= suffix.size() &&
            io::upperCase(name.substr(end - suffix.size(), suffix.size())) ==
                io::upperCase(suffix)) {
            return name.substr(0, end - suffix.size()) + name.substr(end);
        }
    }
    return std::nullopt;
}

} // namespace

void adoptMaps(const std::string& suffix, Sources& sources, Problems& problems) {
    if (suffix.empty()) {
        return;
    }
    io::Spool spool;
    for (const std::string& name : keysOf(sources.images)) {
        const auto owner = ownerOfMap(name, suffix);
        if (!owner) {
            continue;
        }
        const Source& map = sources.images.at(name);
        const auto sprite = sources.images.find(*owner);
        if (sprite == sources.images.end()) {
            problems.push_back({map.origin, "",
                                "there is no " + inQuotes(*owner) +
                                    " for this to be the map of, so it is packed as a sprite",
                                Severity::Warning});
        } else if (sprite->second.size != map.size) {
            problems.push_back({map.origin, "",
                                "this map is " + toText(map.size) + ", but " +
                                    sprite->second.origin + " is " + toText(sprite->second.size)});
        } else {
            sprite->second.map = spool.keep(map.restored());
            sources.images.erase(name);
        }
    }
    std::erase_if(sources.described, [&](const auto& entry) {
        const std::string& first =
            entry.second.frames.empty() ? entry.first : entry.second.frames.front();
        return ownerOfMap(first, suffix) && !sources.images.contains(first);
    });
    const auto lacksMap = [](const auto& image) { return !image.second.map; };
    if (const auto first = std::ranges::find_if(sources.images, lacksMap);
        first != sources.images.end()) {
        problems.push_back({first->second.origin, "",
                            "it has no map, so it gets a flat one; that goes for " +
                                counted(std::ranges::count_if(sources.images, lacksMap), "sprite"),
                            Severity::Warning});
    }
}

std::optional<io::LoadedAtlas> mapsBeside(const io::LoadedAtlas& loaded, const std::string& suffix,
                                          Problems& warnings) {
    if (suffix.empty()) {
        return std::nullopt;
    }
    io::LoadedAtlas maps = loaded;
    io::Spool spool;
    Problems failure;
    attempt(failure, [&] {
        for (std::size_t page = 0; page < maps.imageFiles.size(); ++page) {
            std::string& file = maps.imageFiles[page];
            file.insert(io::withoutExtension(file).size(), suffix);
            Image image = io::decodeImage(io::readFile(io::qt(file)), file);
            if (image.size() != loaded.atlas.pages[page].size()) {
                throw Error(file, "", "it is not of its page's size");
            }
            maps.atlas.pages[page] = spool.keep(std::move(image));
        }
    });
    for (const Problem& problem : failure) {
        warnings.push_back({problem.file, problem.place,
                            "the normal maps cannot be used: " + problem.cause, Severity::Warning});
    }
    return failure.empty() ? std::optional(std::move(maps)) : std::nullopt;
}

} // namespace pr::packer
