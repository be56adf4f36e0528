#pragma once

#include "model/problem.h"

#include <QString>

/// Finds the files that look like content and are not read, so that none is dropped in silence.
namespace pr::io {

enum class Content { Other, Picture, Sound, Data };

/// What a file seems to hold, by its extension, whether or not that format can be read.
Content contentOf(const std::string& path);

/// A warning for each folder, and each file of content, under `folder` that listFiles() cannot
/// give: its name is not UTF-8, it is a link to nothing, or it may not be read.
Problems findUnlisted(const QString& folder);

Problem leftOut(const std::string& file, const std::string& why);

} // namespace pr::io
