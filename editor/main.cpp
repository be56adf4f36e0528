#include "cli/editor_commands.h"
#include "window/main_window.h"

int main(int argc, char** argv) {
    return pr::io::runProgram(argc, argv, pr::editor::program(pr::editor::runEditor));
}
