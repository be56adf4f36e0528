#pragma once

#include "desktop/command_line.h"
#include "packer/options.h"

/// The packer's options on the command line.
namespace pr::packer {

/// As io::CommandLine takes them: all, or those of one use.
QStringList optionFlags(std::optional<Option::Use> only = {});
Options optionsFrom(const io::CommandLine& line, std::optional<Option::Use> only = {});
/// A line or two for each.
std::string optionsHelp();

} // namespace pr::packer
