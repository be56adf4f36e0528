#include "desktop/command_line.h"
#include "desktop/saving.h"
#include "export/sharing.h"

using namespace pr;

/// Does what raiders-editor --export --demos --everything does, so that playing need not wait for
/// the editor's window to be built.
int main(int argc, char** argv) {
    const auto run = [](const QStringList& arguments) {
        Problems warnings;
        io::saveFile(arguments.value(1),
                     editor::exportFolder(arguments.value(0),
                                          {.withDemos = true, .withEverything = true}, warnings)
                         .bytes);
        io::printProblems(warnings);
        return io::exitDone;
    };
    return io::runProgram(argc, argv,
                          {"export_bundled", "usage: export_bundled PROJECT PACK\n", run});
}
