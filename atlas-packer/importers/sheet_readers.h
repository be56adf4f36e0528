#pragma once

#include "formats/atlas_builder.h"
#include "importers/xml_tree.h"
#include "model/node.h"

/// One reader for each format of sheet. Each hands what one file lists to the builder, and returns
/// the name of the file with the next page, if there is one.
namespace pr::packer {

struct SheetText {
    std::string path;
    std::string bytes;
};

std::string readGdx(const SheetText& file, io::AtlasBuilder& builder);
std::string readSparrow(const SheetText& file, io::AtlasBuilder& builder);
std::string readCocos(const SheetText& file, io::AtlasBuilder& builder);
std::string readTiledXml(const SheetText& file, io::AtlasBuilder& builder);
std::string readTiledJson(const SheetText& file, io::AtlasBuilder& builder);

} // namespace pr::packer
