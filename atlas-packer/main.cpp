#include "cli/packer_commands.h"

int main(int argc, char** argv) {
    return pr::io::runProgram(argc, argv, pr::packer::program());
}
