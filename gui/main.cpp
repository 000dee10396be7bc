#include "gui/cli/command_line.h"

int main(int argc, char** argv) {
    return lab::runCommandLine(argc, argv);
}
