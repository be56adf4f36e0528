#include "packer/picture_names.h"

#include "model/file_set.h"

namespace pr::packer {
namespace {

class FrameNamer {
public:
    FrameNamer(ByName<Source>& images, std::vector<Description>& descriptions, Problems& problems)
        : m_images(images), m_descriptions(descriptions), m_problems(problems) {}

    void run(std::vector<InputPicture>& pictures) {
        for (InputPicture& picture : pictures) {
            takeOwnName(picture);
        }
        m_formed = findAnimations(keysOf(m_images));
        for (InputPicture& picture : pictures) {
            takeOtherNames(picture);
        }
        for (Description& description : m_descriptions) {
            for (auto& [name, sprite] : description.sprites) {
                resolveFileNames(sprite.frames);
            }
        }
    }

private:
    void takeOwnName(InputPicture& picture) {
        PictureFile& file = picture.file;
        if (picture.givesWay) {
            return;
        }
        append(m_problems, file.problems);
        if (picture.hasExtension) {
            std::ranges::for_each(file.frames, [](Source& frame) { frame.extension.clear(); });
        }
        if (file.frames.size() == 1 && !file.clip.borders) {
            m_images[picture.name] = std::move(file.frames.front());
            file.frames.clear();
        } else {
            m_images.erase(picture.name);
        }
    }

    /// The origin of the image that has one of the names that the picture would give.
    std::optional<std::string> rivalOf(const InputPicture& picture, const std::string& name) const {
        Names wanted = m_formed.contains(name) ? m_formed.at(name) : Names();
        wanted.push_back(name);
        for (std::size_t index = 0;
             picture.file.frames.size() > 1 && index < picture.file.frames.size(); ++index) {
            wanted.push_back(name + "_" + std::to_string(index));
        }
        for (const std::string& each : wanted) {
            if (const auto rival = m_images.find(each); rival != m_images.end()) {
                return rival->second.origin;
            }
        }
        return std::nullopt;
    }

    void takeOtherNames(InputPicture& picture) {
        const std::string path = picture.path.toStdString();
        const bool isNinePatch = picture.file.clip.borders.has_value();
        if (picture.file.frames.empty() && !picture.givesWay) {
            return;
        }
        const std::string name = isNinePatch ? io::withoutExtension(picture.name) : picture.name;
        const auto rival = rivalOf(picture, name);
        if (rival && isNinePatch) {
            lendBorders(picture, name, *rival);
            takeFrames(std::move(picture.file), picture.name);
        } else if (rival) {
            m_problems.push_back(
                {path, "",
                 (picture.givesWay ? "this is left out: " : "its frames cannot be taken: ") +
                     *rival + " has a name that it would give; rename or exclude one of them",
                 picture.givesWay ? Severity::Warning : Severity::Error});
        } else {
            if (picture.givesWay) {
                append(m_problems, picture.file.problems);
            }
            m_framesOfFiles[picture.name] = picture.file.frames.size() > 1 ? name + "_0" : name;
            takeFrames(std::move(picture.file), name);
        }
    }

    /// A stored sprites.json may list a frame by its file: "panel.9", or "hero" for a GIF's first.
    void resolveFileNames(Names& frames) const {
        for (std::string& frame : frames) {
            if (!m_images.contains(frame) && m_framesOfFiles.contains(frame)) {
                frame = m_framesOfFiles.at(frame);
            }
        }
    }

    /// Skins often have button.png beside button.9.png: the same picture without the marks.
    /// The second then keeps its file's name.
    void lendBorders(const InputPicture& picture, const std::string& name,
                     const std::string& rival) {
        const auto twin = m_images.find(name);
        const PictureFile& file = picture.file;
        if (twin != m_images.end() && twin->second.size == file.frames.front().size) {
            m_descriptions.push_back(
                {picture.path.toStdString(),
                 Description::Origin::Picture,
                 {{name, {.borders = file.clip.borders, .padding = file.clip.padding}}}});
        } else {
            m_problems.push_back({picture.path.toStdString(), "",
                                  "only " + inQuotes(picture.name) + " is a nine-slice, since " +
                                      inQuotes(name) + " is " + rival +
                                      "; rename or exclude one of them",
                                  Severity::Warning});
        }
    }

    void takeFrames(PictureFile file, const std::string& name) {
        if (!file.frames.empty()) {
            const std::string path = file.frames.front().origin;
            Sources named = namedFrames(std::move(file), name, m_problems);
            m_images.merge(named.images);
            m_descriptions.push_back(
                {path, Description::Origin::Picture, std::move(named.described)});
        }
    }

    ByName<Source>& m_images;
    std::vector<Description>& m_descriptions;
    Problems& m_problems;
    /// The animations that the files' own names form.
    ByName<Names> m_formed;
    /// By the name of an animation's or a nine-patch's file: its first frame.
    ByName<std::string> m_framesOfFiles;
};

} // namespace

void nameFrames(std::vector<InputPicture>& pictures, ByName<Source>& images,
                std::vector<Description>& descriptions, Problems& problems) {
    FrameNamer(images, descriptions, problems).run(pictures);
}

} // namespace pr::packer
