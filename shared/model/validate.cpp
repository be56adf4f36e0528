#include "model/validate.h"

#include "model/colour_text.h"
#include "model/level_checks.h"
#include "model/limits.h"
#include "model/path_points.h"
#include "model/project.h"
#include "model/shell.h"

#include <set>

namespace pr {
namespace {

using Cues = std::set<std::string>;

void checkAddress(ValueChecker& checker, const std::string& address) {
    checker.checkLength(projectFile, "address", address);
    if (!address.empty() && (!(address.starts_with("https://") || address.starts_with("http://")) ||
                             address.find_first_of(" \t\r\n#") != std::string::npos)) {
        checker.report(projectFile, "address",
                       "expected a page's address that starts with https:// and has no space or #, "
                       "not " +
                           inQuotes(address));
    }
}

void checkCampaign(ValueChecker& checker, const std::string& place, const Campaign& campaign) {
    const Project& project = checker.project();
    checker.checkLength(projectFile, place + ".name", campaign.name);
    checker.checkLength(projectFile, place + ".title", campaign.title);
    if (campaign.name.empty() || campaign.name.starts_with(levelBoardPrefix)) {
        checker.report(projectFile, place + ".name",
                       "a campaign needs a name, which may not start with " +
                           inQuotes(levelBoardPrefix));
    }
    if (project.findCampaign(campaign.name) != &campaign) {
        checker.report(projectFile, place + ".name",
                       "two campaigns are named " + inQuotes(campaign.name));
    }
    if (campaign.levels.empty()) {
        checker.report(projectFile, place + ".levels", "a campaign needs at least one level");
    }
    for (std::size_t i = 0; i < campaign.levels.size(); ++i) {
        if (!project.levels.contains(campaign.levels[i])) {
            checker.reportMissing(projectFile, place + ".levels[" + std::to_string(i) + "]",
                                  ProblemCode::NoSuchLevel, "level", campaign.levels[i],
                                  [&] { return keysOf(project.levels); });
        }
    }
    if (!campaign.repeatFrom.empty() &&
        std::ranges::find(campaign.levels, campaign.repeatFrom) == campaign.levels.end()) {
        checker.report(projectFile, place + ".repeat_from",
                       checker.notFound("level in this campaign named", campaign.repeatFrom,
                                        [&] { return campaign.levels; }));
    }
    if (!campaign.story.empty() && !project.stories.contains(campaign.story)) {
        checker.reportMissing(projectFile, place + ".story", ProblemCode::NoSuchStory, "story",
                              campaign.story, [&] { return keysOf(project.stories); });
    }
}

void checkProject(ValueChecker& checker) {
    const Project& project = checker.project();
    checker.checkLength(projectFile, "title", project.title);
    checker.checkLength(projectFile, "id", project.id);
    for (const std::string& line : project.credits) {
        checker.checkLength(projectFile, "credits", line);
    }
    if (project.levels.empty() && project.campaigns.empty()) {
        checker.report(projectFile, "campaigns", "the project has no level; add one in levels/");
    }
    for (std::size_t i = 0; i < project.campaigns.size(); ++i) {
        checkCampaign(checker, "campaigns[" + std::to_string(i) + "]", project.campaigns[i]);
    }
    for (const auto& [key, name] :
         {std::pair("logo", project.logo), std::pair("font", project.font),
          std::pair("icon", project.icon)}) {
        if (!name.empty()) {
            checker.checkSprite(projectFile, key, name);
        }
    }
    for (const auto& [sprite, rows] : project.fontLetters) {
        checker.checkLength(projectFile, "font_letters." + sprite, joined(rows, ""),
                            limits::fontLetterBytes);
    }
    checker.checkValues(projectFile, "shell", project.shell, shellProperties());
    checkAddress(checker, project.address);
    for (const auto& [mode, values] : project.settings) {
        if (const ModeSchema* schema = findSchema(checker.schemas(), mode)) {
            checker.checkValues(projectFile, "settings." + mode, values.as<Object>(),
                                schema->settings);
        } else {
            checker.report(
                projectFile, "settings." + mode,
                checker.notFound("mode", mode, [&] { return modeNames(checker.schemas()); }),
                Severity::Warning);
        }
    }
}

void checkKind(ValueChecker& checker, const Kind& kind) {
    const std::string place = "kinds." + kind.name;
    const Role* role = findRole(checker.schemas(), kind.role);
    if (!role) {
        Names known;
        for (const ModeSchema* schema : checker.schemas()) {
            for (const Role& each : schema->roles) {
                known.push_back(each.name);
            }
        }
        for (const Role& each : checker.schemas().front()->parts) {
            known.push_back(each.name);
        }
        checker.report(kindsFile, place + ".role",
                       "there is no role " + inQuotes(kind.role) + "; the roles are " +
                           joined(known) + suggestion(kind.role, known));
        return;
    }
    for (const Property& property : role->properties) {
        if (property.fallback == Value() && !findKey(kind.properties, property.key)) {
            checker.report(kindsFile, place, "the key " + inQuotes(property.key) + " is missing");
        }
    }
    checker.checkKindValues(kindsFile, place, kind.properties, *role);
}

Cues allCues(const Project& project, Schemas schemas) {
    Cues cues{"opening", "help", "victory"};
    for (const ModeSchema* schema : schemas) {
        cues.insert(schema->cues.begin(), schema->cues.end());
    }
    for (const auto& [name, level] : project.levels) {
        cues.insert("before:" + name);
    }
    return cues;
}

void checkStory(ValueChecker& checker, const std::string& file, const Story& story,
                const Cues& cues) {
    for (const auto& [cue, pages] : story.scenes) {
        if (!cues.contains(cue)) {
            checker.report(file, "scenes." + cue,
                           "nothing shows this scene" +
                               checker.hint(cue, [&] { return Names(cues.begin(), cues.end()); }),
                           Severity::Warning);
        }
        for (std::size_t i = 0; i < pages.size(); ++i) {
            const std::string place = "scenes." + cue + "[" + std::to_string(i) + "]";
            checker.checkLength(file, place + ".text", pages[i].text, limits::storyPageBytes);
            if (!pages[i].picture.empty()) {
                checker.checkSprite(file, place + ".picture", pages[i].picture);
            }
        }
    }
}

} // namespace

void checkValue(const Node& node, const Property& property) {
    switch (property.type) {
    case Property::Type::Integer:
        node.integer(property.min, property.max);
        break;
    case Property::Type::Flag:
        node.flag();
        break;
    case Property::Type::Choice:
        node.choice(property.choices);
        break;
    case Property::Type::Sprite:
        if (node.text().empty() && property.fallback != Value("")) {
            node.fail("expected the name of a sprite");
        }
        break;
    case Property::Type::Sound:
    case Property::Type::Kind:
        node.text();
        break;
    case Property::Type::Text:
        if (std::ssize(node.text()) > property.max) {
            node.fail("this text is longer than " + theLimitOf(property.max, "bytes"));
        }
        break;
    case Property::Type::Kinds:
        node.texts(property.max, "names");
        break;
    case Property::Type::Colour:
        if (!node.text().empty() && !colourNamed(node.text())) {
            node.fail("expected a colour such as \"#14122b\", or \"\" for none, not " +
                      inQuotes(node.text()));
        }
        break;
    case Property::Type::Points:
        readPathPoints(node);
        break;
    }
}

Problems validate(const Project& project, const Assets& assets, Schemas schemas) {
    ValueChecker checker(project, assets, schemas);
    checkProject(checker);
    for (const Kind& kind : project.kinds) {
        checkKind(checker, kind);
    }
    for (const auto& [name, level] : project.levels) {
        checkLevel(checker, levelFile(name), level);
    }
    const Cues cues = allCues(project, schemas);
    for (const auto& [name, story] : project.stories) {
        checkStory(checker, storyFile(name), story, cues);
    }
    return checker.takeProblems();
}

} // namespace pr
