#pragma once

#include "exporters/loss.h"
#include "packer/sources.h"

namespace pr::editor {

/// What packing with some options gives, without writing it.
struct AtlasPreview {
    Atlas atlas;
    /// Its pages with the sources' own pixels; empty if it has lost nothing.
    std::vector<HeldImage> exactPages;
    /// The same sprites without gutters, for the zoom test.
    Atlas bare;
    int gutter = 0;
    /// Of the images.
    std::int64_t bytes = 0;
    packer::Loss loss;
    /// With an error, it has no pages.
    Problems problems;
};

/// At the first of the scales. `stem` is the DIR/NAME at which a layout to keep is looked for.
/// Throws what packing would.
AtlasPreview previewAtlas(packer::Sources sources, packer::Options options, const QString& stem);

/// The options to set for one change: that one, and those that would conflict with it. null turns
/// a number off.
Object changesFor(const std::string& key, const Value& value);

} // namespace pr::editor
