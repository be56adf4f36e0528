#include "loader/pack_loader.h"

#include "audio/sound.h"
#include "codecs/unicode.h"
#include "formats/pack_file.h"
#include "formats/project_json.h"
#include "model/validate.h"
#include "modes/registry.h"
#include "picture/pixel_font.h"
#include "sim/sprite_sizes.h"
#include "sim/stage.h"
#include "words/words.h"

namespace pr::store {
namespace {

void checkFont(const Project& project, const Atlas& atlas, Problems& problems) {
    if (project.font.empty()) {
        problems.push_back({projectFile, "font", "a pack must name its font"});
    }
    const Size grid = picture::PixelFont::gridOf(fontRowsOf(project));
    for (const picture::Cut& cut : picture::cutsOf(atlas, project.font)) {
        const Size size = cut.frame.sourceSize;
        if (size.w % grid.w != 0 || size.h % grid.h != 0) {
            problems.push_back({projectFile, "font",
                                (!project.fontLetters.contains(project.font)
                                     ? "without \"font_letters\", a font is "
                                     : "by \"font_letters\", this font is ") +
                                    toText(grid) + " equal cells, which an image of " +
                                    toText(size) + " cannot be"});
        }
    }
}

/// Export has filled in every default, but a pack may have been made or changed in another way.
void checkDefaults(const Project& project, const Assets& assets, Schemas schemas,
                   Problems& problems) {
    Project complete = project;
    for (auto& [name, level] : complete.levels) {
        const ModeSchema& schema = *findSchema(schemas, level.mode);
        level.settings = completeSettings(complete, level, schema);
    }
    for (Kind& kind : complete.kinds) {
        kind.properties = completeProperties(kind, {}, *findRole(schemas, kind.role));
    }
    if (complete != project) {
        const Problems found = validate(complete, assets, schemas);
        std::ranges::copy_if(found, std::back_inserter(problems), [](const Problem& problem) {
            return problem.severity == Severity::Error;
        });
    }
}

std::string placeOf(const sim::LevelWarning& warning) {
    const std::string at =
        warning.at ? ", at " + std::to_string(warning.at->x) + "," + std::to_string(warning.at->y)
                   : "";
    return !warning.setting.empty() ? "settings." + warning.setting
           : warning.layer.empty()  ? "legend"
                                    : "layers." + warning.layer + at;
}

/// Whether the game as a whole gives the setting the value that it has in this stage.
bool comesFromGame(const Object& gameSettings, const sim::Stage& stage, const std::string& key) {
    const Value* ofMode = findKey(gameSettings, stage.mode);
    const Value* given = ofMode ? findKey(ofMode->as<Object>(), key) : nullptr;
    return given && *given == *findKey(stage.settings, key);
}

} // namespace

std::vector<std::u32string> fontRowsOf(const Project& project) {
    std::vector<std::u32string> rows;
    if (project.fontLetters.contains(project.font)) {
        std::ranges::transform(project.fontLetters.at(project.font), std::back_inserter(rows),
                               io::toUtf32);
    }
    return rows;
}

Problems findFaults(const Project& project, const Assets& assets, Schemas schemas) {
    Problems problems = validate(project, assets, schemas);
    if (!hasErrors(problems)) {
        checkDefaults(project, assets, schemas, problems);
    }
    checkFont(project, assets.atlas, problems);
    checkWords(project.words, problems);
    audio::checkSounds(assets.sounds, problems);
    return problems;
}

void addLevelWarnings(const Object& gameSettings, const std::string& level, const sim::Stage& stage,
                      Problems& problems) {
    // Several levels may use one kind, or one of the game's settings.
    const auto addOnce = [&](const Problem& problem) {
        if (std::ranges::count(problems, problem) == 0) {
            problems.push_back(problem);
        }
    };
    const auto add = [&](const sim::LevelWarning& warning) {
        if (warning.kind.empty()) {
            problems.push_back(
                {levelFile(level), placeOf(warning), warning.cause, Severity::Warning, warning.at});
        } else {
            addOnce({kindsFile, "kinds." + warning.kind, warning.cause, Severity::Warning});
        }
    };
    const sim::Mode& mode = *sim::findMode(stage.mode);
    std::ranges::for_each(mode.check(stage), add);
    for (const sim::LevelWarning& warning : sim::checkSpriteSizes(stage, mode.schema)) {
        if (comesFromGame(gameSettings, stage, warning.setting)) {
            addOnce({projectFile, "settings." + stage.mode + "." + warning.setting, warning.cause,
                     Severity::Warning});
        } else {
            add(warning);
        }
    }
}

std::shared_ptr<const Pack> loadPack(std::string_view bytes, const std::string& file,
                                     const io::ImageReader& images, Schemas schemas) {
    return checkedPack(io::readPack(bytes, file, images), file, schemas);
}

std::shared_ptr<const Pack> checkedPack(Pack read, const std::string& file, Schemas schemas) {
    auto pack = std::make_shared<Pack>(std::move(read));
    const SchemasAsOf asWritten(schemas, pack->format);
    throwIfErrors(
        io::within(io::packPrefix(file), findFaults(pack->project, pack->assets, asWritten.all())));
    return pack;
}

} // namespace pr::store
