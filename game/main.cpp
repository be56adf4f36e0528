#include "cli/game_commands.h"

int main(int argc, char** argv) {
    return pr::io::runProgram(argc, argv, pr::player::program());
}
