#include "document/all_problems.h"

#include "document/preview.h"
#include "export/exporter.h"
#include "loader/pack_loader.h"

namespace pr::editor {

Problems findAllProblems(const Project& project, const std::shared_ptr<const Assets>& assets,
                         Problems fromReading) {
    Problems problems = withoutEchoes(findProblems(project, *assets), fromReading);
    append(fromReading, problems);
    if (!hasErrors(fromReading)) {
        attempt(fromReading,
                [&] { append(fromReading, findOversized(assemble(project, *assets))); });
    }
    for (const auto& [name, level] : project.levels) {
        if (const Preview preview(project, level, assets); preview.stage() && preview.isWhole()) {
            store::addLevelWarnings(project.settings, name, *preview.stage(), fromReading);
        }
    }
    return fromReading;
}

} // namespace pr::editor
