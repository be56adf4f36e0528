#include "formats/project_json.h"

#include "codecs/unicode.h"
#include "formats/json.h"
#include "formats/level_json.h"
#include "model/limits.h"
#include "model/versions.h"

#include <climits>

namespace pr::io {
namespace {

/// NAME for "FOLDER/NAME.json", or nothing.
std::string nameIn(const std::string& folder, const std::string& path) {
    if (!path.starts_with(folder + "/") || extensionOf(path) != "json") {
        return {};
    }
    return toName(withoutExtension(path.substr(folder.size() + 1)));
}

void addText(Object& object, const char* key, const std::string& text) {
    if (!text.empty()) {
        object.emplace_back(key, text);
    }
}

void addObject(Object& object, const char* key, const Object& members) {
    if (!members.empty()) {
        object.emplace_back(key, members);
    }
}

Campaign readCampaign(const Node& node, Problems& warnings) {
    return {node["name"].text(),
            node.textOr("title", ""),
            node["levels"].texts(limits::levels, "levels"),
            node.textOr("repeat_from", ""),
            node.textOr("story", ""),
            node.unknownMembers({"name", "title", "levels", "repeat_from", "story"}, warnings)};
}

Value writeCampaign(const Campaign& campaign) {
    Object object{{"name", campaign.name}};
    addText(object, "title", campaign.title);
    addText(object, "story", campaign.story);
    object.emplace_back("levels", listOf(campaign.levels));
    addText(object, "repeat_from", campaign.repeatFrom);
    return overlaid(std::move(object), campaign.unknown);
}

/// Returns the keys that it reads.
Names readShellKeys(const Node& root, Project& project) {
    if (const auto letters = root.find("font_letters")) {
        for (const Node& font : letters->members(limits::unknownKeys, "fonts")) {
            project.fontLetters[font.key()] = font.texts(limits::spriteSideInLevel, "rows");
        }
    }
    if (const auto shell = root.find("shell")) {
        project.shell = shell->object();
    }
    if (const auto words = root.find("words")) {
        for (const Node& word : words->members(limits::unknownKeys, "words")) {
            project.words.emplace_back(word.key(), word.text());
        }
    }
    project.address = root.textOr("address", "");
    return {"font_letters", "shell", "words", "address"};
}

void readHead(const Node& root, Project& project, Problems& warnings) {
    Names known =
        root.requireFormat(formatVersion) >= shellFormat ? readShellKeys(root, project) : Names();
    project.title = root["title"].text();
    project.id = root.textOr("id", "");
    project.rules = root.integerOr("rules", 1, 1, INT_MAX);
    if (project.rules > rulesVersion) {
        root["rules"].fail("these rules are newer than this program; upgrade Pixel Raiders");
    }
    project.logo = root.textOr("logo", "");
    project.font = root.textOr("font", "");
    project.icon = root.textOr("icon", "");
    project.musicAsRecorded = root.flagOr("music_as_recorded", false);
    if (const auto credits = root.find("credits")) {
        project.credits = credits->texts(limits::creditLines, "lines");
    }
    if (const auto campaigns = root.find("campaigns")) {
        for (const Node& campaign : campaigns->items(limits::campaigns, "campaigns")) {
            project.campaigns.push_back(readCampaign(campaign, warnings));
        }
    }
    if (const auto settings = root.find("settings")) {
        for (const Node& mode : settings->members(limits::unknownKeys, "keys")) {
            project.settings.emplace_back(mode.key(), mode.object());
        }
    }
    if (const auto atlas = root.find("atlas")) {
        project.atlasOptions = atlas->object();
    }
    known.insert(known.end(), {"format", "title", "id", "rules", "logo", "font", "icon",
                               "music_as_recorded", "credits", "campaigns", "settings", "atlas"});
    project.unknown = root.unknownMembers(known, warnings);
}

Value writeHead(const Project& project, int format) {
    Object root{{"format", format}, {"title", project.title}};
    addText(root, "id", project.id);
    if (project.rules != 1) {
        root.emplace_back("rules", project.rules);
    }
    addText(root, "logo", project.logo);
    addText(root, "font", project.font);
    Object fonts;
    for (const auto& [sprite, rows] : project.fontLetters) {
        fonts.emplace_back(sprite, listOf(rows));
    }
    addObject(root, "font_letters", fonts);
    addText(root, "icon", project.icon);
    addText(root, "address", project.address);
    if (project.musicAsRecorded) {
        root.emplace_back("music_as_recorded", true);
    }
    if (!project.credits.empty()) {
        root.emplace_back("credits", listOf(project.credits));
    }
    List campaigns;
    std::ranges::transform(project.campaigns, std::back_inserter(campaigns), writeCampaign);
    root.emplace_back("campaigns", std::move(campaigns));
    addObject(root, "settings", project.settings);
    addObject(root, "atlas", project.atlasOptions);
    addObject(root, "shell", project.shell);
    addObject(root, "words", project.words);
    return overlaid(std::move(root), project.unknown);
}

void readKinds(const Node& root, Project& project, Problems& warnings) {
    root.requireFormat(formatVersion);
    for (const Node& node : root["kinds"].members(limits::kinds, "kinds")) {
        Kind kind{node.key(), node["role"].text(), node.object()};
        std::erase_if(kind.properties, [](const auto& member) { return member.first == "role"; });
        project.kinds.push_back(std::move(kind));
    }
    project.unknownInKinds = root.unknownMembers({"format", "kinds"}, warnings);
}

Value writeKinds(const Project& project, int format) {
    Object kinds;
    for (const Kind& kind : project.kinds) {
        kinds.emplace_back(kind.name, overlaid({{"role", kind.role}}, kind.properties));
    }
    return overlaid({{"format", format}, {"kinds", kinds}}, project.unknownInKinds);
}

Story readStory(const Node& root, Problems& warnings) {
    root.requireFormat();
    Story story{.unknown = root.unknownMembers({"format", "scenes"}, warnings)};
    for (const Node& scene : root["scenes"].members()) {
        std::vector<StoryPage>& pages = story.scenes[scene.key()];
        for (const Node& page : scene.items()) {
            pages.push_back({page.textOr("picture", ""), page["text"].text(),
                             page.unknownMembers({"picture", "text"}, warnings)});
        }
    }
    return story;
}

Value writeStory(const Story& story) {
    Object scenes;
    for (const auto& [cue, pages] : story.scenes) {
        List written;
        for (const StoryPage& page : pages) {
            Object object;
            addText(object, "picture", page.picture);
            object.emplace_back("text", page.text);
            written.emplace_back(overlaid(std::move(object), page.unknown));
        }
        scenes.emplace_back(cue, std::move(written));
    }
    return overlaid({{"format", firstFormat}, {"scenes", scenes}}, story.unknown);
}

template <class Read>
bool readJsonFile(const FileSet& files, const std::string& path, Problems& problems,
                  const Read& read) {
    return attempt(problems, [&] {
        const auto file = files.find(path);
        if (file == files.end()) {
            throw Error(path, "", "this file is missing");
        }
        const Value value = parseComposedJson(file->second, path);
        read(Node(value, path));
    });
}

} // namespace

bool isProjectFile(const std::string& path) {
    return path == projectFile || path == kindsFile || !nameIn("levels", path).empty() ||
           !nameIn("story", path).empty() || !nameIn("library", path).empty();
}

/// Commas and brackets are a quick upper bound on the values.
void requireWithinLimits(const FileSet& files) {
    std::int64_t bytes = 0;
    std::int64_t values = 0;
    std::map<std::string, int> filesInFolder;
    for (const auto& [path, content] : files) {
        if (!isProjectFile(path)) {
            continue;
        }
        const auto limit = [&, &file = path](bool isPast, const std::string& what) {
            if (isPast) {
                throw Error(file, "", "with this file the project has more than " + what);
            }
        };
        bytes += std::ssize(content);
        limit(bytes > limits::jsonBytes, theLimitOfBytes(limits::jsonBytes) + " of JSON");
        values +=
            std::ranges::count_if(content, [](char c) { return c == ',' || c == '[' || c == '{'; });
        limit(values > limits::jsonValues, theLimitOf(limits::jsonValues, "values"));
        const std::string folder = path.substr(0, path.find('/'));
        limit(++filesInFolder[folder] > limits::levels,
              theLimitOf(limits::levels, folder == "levels" ? folder : "files in " + folder));
    }
}

Project readProject(const FileSet& files, Problems& problems) {
    requireWithinLimits(files);
    Project project;
    Problems found;
    readJsonFile(files, projectFile, found,
                 [&](const Node& root) { readHead(root, project, found); });
    readJsonFile(files, kindsFile, found,
                 [&](const Node& root) { readKinds(root, project, found); });
    const bool usable = !hasErrors(found);

    for (const auto& [path, bytes] : files) {
        if (const std::string level = nameIn("levels", path); !level.empty()) {
            readJsonFile(files, path, found, [&](const Node& root) {
                if (!project.levels.emplace(level, readLevel(root, found)).second) {
                    root.fail("another file also holds the level " + inQuotes(level));
                }
            });
        } else if (const std::string design = nameIn("library", path); !design.empty()) {
            readJsonFile(files, path, found, [&](const Node& root) {
                project.library.emplace(design, readLevel(root, found));
            });
        } else if (const std::string story = nameIn("story", path); !story.empty()) {
            readJsonFile(files, path, found, [&](const Node& root) {
                project.stories.emplace(story, readStory(root, found));
            });
        }
    }
    if (!usable) {
        throw Error(found);
    }
    append(problems, found);
    return project;
}

FileSet writeProject(const Project& project, int format) {
    FileSet files{{projectFile, writeJson(writeHead(project, format))},
                  {kindsFile, writeJson(writeKinds(project, format))}};
    for (const auto& [name, level] : project.levels) {
        files[levelFile(name)] = writeJson(writeLevel(level, format));
    }
    for (const auto& [name, design] : project.library) {
        files[libraryFile(name)] = writeJson(writeLevel(design, format));
    }
    for (const auto& [name, story] : project.stories) {
        files[storyFile(name)] = writeJson(writeStory(story));
    }
    return files;
}

Problems within(const std::string& prefix, Problems problems) {
    for (Problem& problem : problems) {
        problem.file = prefix + problem.file;
    }
    return problems;
}

} // namespace pr::io
