#include "atlases/json_edits.h"

#include "formats/json.h"
#include "formats/sprites_json.h"

#include <set>

namespace pr::editor {
namespace {

std::set<std::string> editedEntries(const std::string& file, const JsonEdits& edits) {
    std::set<std::string> entries;
    for (const auto& [place, value] : edits) {
        if (place.file == file) {
            entries.insert(place.entry);
        }
    }
    return entries;
}

} // namespace

Object withEdits(Object keys, const std::string& file, const std::string& entry,
                 const JsonEdits& edits) {
    for (auto edit = edits.lower_bound({file, entry, ""});
         edit != edits.end() && edit->first.file == file && edit->first.entry == entry; ++edit) {
        if (const std::optional<Value>& value = edit->second) {
            setKey(keys, edit->first.key, *value);
        } else {
            std::erase_if(keys, [&](const auto& each) { return each.first == edit->first.key; });
        }
    }
    return keys;
}

std::string editedSpritesFile(const std::string& text, const std::string& file,
                              const JsonEdits& edits) {
    const std::string old = text.empty() ? io::writeSpritesFile({}) : text;
    Problems warnings;
    io::readSpritesFile(old, file, warnings);
    const Value root = io::parseComposedJson(old, file);
    std::set<std::string> added = editedEntries(file, edits);
    Object sprites;
    const auto add = [&](const std::string& name, const Object& before) {
        if (Object keys = withEdits(before, file, name, edits); !keys.empty()) {
            sprites.emplace_back(name, std::move(keys));
        }
    };
    for (const auto& [name, sprite] : findKey(root.as<Object>(), "sprites")->as<Object>()) {
        add(name, sprite.as<Object>());
        added.erase(name);
    }
    std::ranges::for_each(added, [&](const std::string& name) { add(name, {}); });
    return io::writeJson(overlaid(root.as<Object>(), {{"sprites", sprites}}));
}

std::string editedBuildFile(const std::string& text, const std::string& file,
                            const JsonEdits& edits, Problems& warnings) {
    const Value value = io::parseJson(text, file);
    const Node root(value, file);
    std::set<std::string> gone = editedEntries(file, edits);
    List atlases;
    for (const Node& atlas : root["atlases"].items()) {
        const std::string output = atlas["output"].text();
        atlases.emplace_back(withEdits(atlas.object(), file, output, edits));
        gone.erase(output);
    }
    for (const std::string& output : gone) {
        warnings.push_back(
            {file, "atlases",
             inQuotes(output) + " is no longer listed, so its changed options are left out",
             Severity::Warning});
    }
    return io::writeJson(overlaid(root.object(), {{"atlases", atlases}}));
}

} // namespace pr::editor
