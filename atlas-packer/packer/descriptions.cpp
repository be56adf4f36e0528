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

void dropUnused(Description& description, const Sources& sources) {
    Atlas outline = sources.outline();
    outline.described = description.sprites;
    std::erase_if(description.sprites, [&](const auto& entry) {
        return std::ranges::none_of(
            outline.findSprite(entry.first).value_or(Sprite{}).frames,
            [&](const std::string& frame) { return outline.frames.contains(frame); });
    });
}

/// The last run of digits in a frame's name. One that is too long for a count gives 0.
int numberOfFrame(const std::string& name) {
    const std::size_t last = name.find_last_of("0123456789");
    const std::size_t first = name.find_last_not_of("0123456789", last) + 1;
    return QByteArray::fromStdString(name.substr(first, last + 1 - first)).toInt();
}

} // namespace

ByName<Sprite> prefixed(const ByName<Sprite>& sprites, const std::string& prefix) {
    ByName<Sprite> renamed;
    for (auto [name, sprite] : sprites) {
        for (Names* names : {&sprite.frames, &sprite.damage}) {
            std::ranges::for_each(*names, [&](std::string& each) { each.insert(0, prefix); });
        }
        renamed[prefix + name] = std::move(sprite);
    }
    return renamed;
}

void adoptDescriptions(std::vector<Description> descriptions, Sources& sources,
                       Problems& problems) {
    if (descriptions.empty()) {
        return;
    }
    for (Description& description : descriptions) {
        if (description.isPartlyUsed) {
            dropUnused(description, sources);
        }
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

void addDefaultPivot(PivotFraction pivot, Sources& sources) {
    ByName<FrameDetails> details = sources.outline().frameDetails();
    for (const auto& [name, source] : sources.images) {
        if (!details[name].anchor) {
            sources.described[name].setAnchor(pivot, source.size);
        }
    }
}

Problems findGaps(const Sources& sources) {
    Problems warnings;
    for (const auto& [name, frames] : findAnimations(keysOf(sources.images))) {
        const auto described = sources.described.find(name);
        if (described != sources.described.end() && !described->second.frames.empty()) {
            continue;
        }
        std::vector<int> steps;
        for (std::size_t index = 1; index < frames.size(); ++index) {
            steps.push_back(numberOfFrame(frames[index]) - numberOfFrame(frames[index - 1]));
        }
        // Only frames that are counted in ones can have a gap. icon_16 and icon_32 have none, and
        // nor have the frames 0, 2 and 4.
        const bool isCounted = std::ranges::count(steps, 1) > 0 || steps == std::vector{2};
        const auto gap = std::ranges::find_if(steps, [](int step) { return step > 1; });
        if (isCounted && gap != steps.end() && hasRoom(warnings, Severity::Warning)) {
            const std::string& before = frames[gap - steps.begin()];
            const std::string& after = frames[gap - steps.begin() + 1];
            warnings.push_back({sources.images.at(after).origin, "",
                                "the animation " + inQuotes(name) + " has a gap between " +
                                    inQuotes(before) + " and " + inQuotes(after) +
                                    "; if that is meant, list its frames in sprites.json",
                                Severity::Warning});
        }
    }
    return warnings;
}

} // namespace pr::packer
