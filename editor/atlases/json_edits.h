#pragma once

#include "model/problem.h"
#include "model/value.h"

#include <map>
#include <optional>

namespace pr::editor {

/// One key of a sprite in a sprites.json, or of an atlas in an atlases.json.
struct JsonPlace {
    std::string file;
    /// The sprite's name there, or the atlas's "output".
    std::string entry;
    std::string key;

    auto operator<=>(const JsonPlace&) const = default;
};

/// None removes the key. They are laid over whatever a file holds when it is saved, so what others
/// have written to it in the meantime stays.
using JsonEdits = std::map<JsonPlace, std::optional<Value>>;

/// An entry's keys, with the edits of them.
Object withEdits(Object keys, const std::string& file, const std::string& entry,
                 const JsonEdits& edits);

/// `text` is empty for a new file. Throws if it is no sprites.json.
std::string editedSpritesFile(const std::string& text, const std::string& file,
                              const JsonEdits& edits);
/// Warns of edits whose atlas is gone.
std::string editedBuildFile(const std::string& text, const std::string& file,
                            const JsonEdits& edits, Problems& warnings);

} // namespace pr::editor
