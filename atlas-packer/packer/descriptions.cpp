#include "packer/descriptions.h"

#include "codecs/unicode.h"
#include "formats/sprites_json.h"
#include "model/file_set.h"

namespace pr::packer {
namespace {

void partSharedTags(std::vector<Description>& descriptions, Problems& warnings) {
    ByName<int> uses;
    for (const Description& description : descriptions) {
        for (const auto& [name, sprite] : description.sprites) {
            uses[name] += description.origin == Description::Origin::SpritesFile ? 0 : 1;
        }
    }
    for (Description& description : descriptions) {
        const std::string stem =
            io::toName(io::withoutExtension(io::fileNameOf(description.file))) + '/';
        for (const std::string& name : keysOf(description.sprites)) {
            if (description.origin != Description::Origin::Sheet || uses[name] < 2 ||
                description.sprites[name].frames.empty()) {
                continue;
            }
            description.sprites[stem + name] = description.sprites.extract(name).mapped();
            if (hasRoom(warnings, Severity::Warning)) {
                warnings.push_back({description.file, "",
                                    "another input has an animation " + inQuotes(name) +
                                        " too, so this one becomes " + inQuotes(stem + name),
                                    Severity::Warning});
            }
        }
    }
}

/// What `own` leaves out is taken from `found`.
Sprite filledIn(Sprite own, const Sprite& found) {
    if (own.frames.empty()) {
        own.frames = found.frames;
        own.durations = own.durations.empty() ? found.durations : own.durations;
        own.direction = own.direction == Direction::Forward ? found.direction : own.direction;
        own.repeat = own.repeat == 0 ? found.repeat : own.repeat;
    }
    if (!own.pivot && !own.anchor) {
        own.pivot = found.pivot;
        own.anchor = found.anchor;
    }
    own.borders = own.borders ? own.borders : found.borders;
    own.padding = own.padding ? own.padding : found.padding;
    own.hitBox = own.hitBox ? own.hitBox : found.hitBox;
    own.damage = own.damage.empty() ? found.damage : own.damage;
    return own;
}

/// "hero" for "hero_n", and "hero_0" for "hero_n_0", which is a frame of hero_n.aseprite.
std::optional<std::string> ownerOfMap(const std::string& name, const std::string& suffix) {
    const std::size_t number = name.find_last_not_of("0123456789");
    const bool isFrame =
        number != std::string::npos && number + 1 < name.size() && name[number] == '_';
    for (const std::size_t end : {name.size(), isFrame ? number : 0}) {
        if (name.substr(0, end).ends_with(suffix)) {
            return name.substr(0, end - suffix.size()) + name.substr(end);
        }
    }
    return std::nullopt;
}

} // namespace

void adoptDescriptions(std::vector<Description> descriptions, Sources& sources,
                       Problems& problems) {
    if (descriptions.empty()) {
        return;
    }
    partSharedTags(descriptions, problems);
    std::ranges::stable_sort(descriptions, {}, &Description::origin);
    ByName<const Description*> describedBy;
    for (const Description& description : descriptions) {
        for (const auto& [name, sprite] : description.sprites) {
            const Description*& other = describedBy[name];
            if (other && other->origin == description.origin) {
                problems.push_back({description.file, "sprites." + name,
                                    other->file + " describes this name too"});
            } else {
                sources.described[name] = filledIn(sprite, sources.described[name]);
                other = &description;
            }
        }
    }
    Atlas outline = sources.outline();
    append(problems, io::dropUnfitSprites(outline, "sprites", [&](const std::string& name) {
               return describedBy[name]->file;
           }));
    sources.described = std::move(outline.described);
}

void adoptMaps(const std::string& suffix, Sources& sources, Problems& problems) {
    if (suffix.empty()) {
        return;
    }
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
            sprite->second.map = std::make_shared<Image>(map.restored());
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

} // namespace pr::packer
