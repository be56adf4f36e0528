#include "desktop/command_line.h"
#include "desktop/files.h"
#include "run/replay_file.h"
#include "run/run.h"

using namespace pr;

namespace {

std::string resultOf(const QString& path) {
    sim::Run run(store::readReplay(io::readFile(path), path.toStdString()));
    run.seek(run.length());
    const sim::Status status = run.game().status();
    return joined({sim::outcomeNames()[static_cast<int>(status.outcome)],
                   std::to_string(run.ticks()), std::to_string(status.score),
                   QString::number(run.game().hash(), 16).toStdString()},
                  " ");
}

/// Prints the results, so that a new replay's line can be added to the file.
int check(const QStringList& arguments) {
    const QString folder = arguments.value(0);
    std::string results;
    for (const QString& file : io::listFiles(folder).filter(".replay")) {
        const std::string line = file.toStdString() + " " + resultOf(folder + '/' + file);
        io::printLine(line);
        results += line + "\n";
    }
    if (results.empty() || results != io::readFile(folder + "/results.txt")) {
        throw Error(folder.toStdString() + "/results.txt", "", "the replays give other results");
    }
    return io::exitDone;
}

} // namespace

/// Needs only the simulation and the replay reader, so it is quick to build with each compiler.
int main(int argc, char** argv) {
    return io::runProgram(argc, argv, {"golden_player", "usage: golden_player FOLDER\n", check});
}
