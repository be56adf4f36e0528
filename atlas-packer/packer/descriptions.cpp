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
                sources.described[name] = sprite.filledFrom(sources.described[name]);
                if (description.origin == Description::Origin::Picture) {
                    sources.foundInPictures[name] = sprite;
                }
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

} // namespace pr::packer
