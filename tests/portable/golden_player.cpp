#include "portable/read_file.h"
#include "run/replay_file.h"
#include "run/run.h"

#include <filesystem>
#include <iostream>
#include <set>
#include <sstream>

using namespace pr;

namespace {

std::string resultOf(const std::filesystem::path& file) {
    sim::Run run(store::readReplay(test::bytesOf(file), file.string()));
    run.seek(run.length());
    const sim::Status status = run.game().status();
    std::ostringstream line;
    line << file.filename().string() << ' ' << sim::outcomeNames()[static_cast<int>(status.outcome)]
         << ' ' << run.ticks() << ' ' << status.score << ' ' << std::hex << run.game().hash()
         << '\n';
    return line.str();
}

} // namespace

/// usage: golden_player FOLDER
/// Prints the results, so that a new replay's line can be added to results.txt. It needs only the
/// simulation and the replay reader, so it is quick to build with each compiler.
int main(int argc, char** argv) {
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    std::string results;
    for (const std::filesystem::path& file :
         std::set<std::filesystem::path>(std::filesystem::directory_iterator(folder), {})) {
        results += file.extension() == ".replay" ? resultOf(file) : "";
    }
    std::cout << results;
    if (results.empty() || results != test::bytesOf(folder / "results.txt")) {
        std::cerr << "The replays give other results than results.txt.\n";
        return EXIT_FAILURE;
    }
}
