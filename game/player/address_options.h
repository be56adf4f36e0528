#pragma once

#include "model/value.h"
#include "player/context.h"
#include "player/play_request.h"

namespace pr::player {

/// What a page's address asks for after its "#", in the command line's words.
struct AddressOptions {
    PlayerOptions options;
    std::optional<PlayRequest> request;
    std::optional<std::string> challenge;
    /// For each option that is left out, why.
    Problems problems;

    /// `pairs` are names with texts.
    static AddressOptions read(const Object& pairs, const Project& project);
};

} // namespace pr::player
