#pragma once

#include "formats/atlas_builder.h"
#include "support/scratch.h"

namespace pr::test {

/// A scratch folder in which atlas-packer is run, and what it wrote is read back.
class Packing : public Scratch {
public:
    /// Copies a folder of tests/cases into it.
    explicit Packing(const QString& testCase = {});

    /// `atlas-packer pack ARGUMENTS -o out/s`. If that succeeds, its JSON is in `loaded`.
    Outcome pack(const QString& arguments);
    io::LoadedAtlas load(const QString& relative) const;

    Names frames() const { return keysOf(loaded.atlas.frames); }
    /// Empty if there is none.
    Sprite sprite(const std::string& name) const {
        return loaded.atlas.findSprite(name).value_or(Sprite{});
    }

    io::LoadedAtlas loaded;
};

} // namespace pr::test
