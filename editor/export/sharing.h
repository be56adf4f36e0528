#pragma once

#include "desktop/outputs.h"
#include "export/exporter.h"
#include "model/pack.h"
#include "model/problem.h"

#include <stop_token>

namespace pr::editor {

/// Adds the solver's win for each level that has a goal. A level that it cannot win gets a warning.
void addDemos(Pack& pack, Problems& warnings, const std::stop_token& stop = {});

struct ExportChoices {
    bool withDemos = false;
    /// Also what the game cannot reach.
    bool withEverything = false;
    /// Makes the file of a pack that is ready, and may change that.
    std::function<std::string(Pack&)> write = packBytes;
};

/// Takes out of an assembled pack what is not to be passed on, and says what that was.
Names prepareToShare(Pack& pack, bool withEverything);

struct ExportedPack {
    Pack pack;
    Names leftOut;
    std::string bytes;
};

/// All of an export but the writing. Throws if the project has errors, and gives its warnings.
ExportedPack exportFolder(const QString& folder, const ExportChoices& choices, Problems& warnings);

io::OutputKind packOutput();

/// Writes a folder with a copy of the game's program that starts in this pack, and returns that
/// program's path. The folder is new, empty, or an earlier export. Needs an application object.
QString exportStandalone(const std::string& title, const std::string& pack, const QString& folder,
                         const io::Guard& guard);

} // namespace pr::editor
