#pragma once

#include "player/screens/screens.h"

#include <set>

namespace pr::player {

/// The cue of the pages that say how to play.
inline constexpr const char* helpCue = "help";

/// Empty if the campaign has no such scene.
std::vector<StoryPage> sceneOf(const Project& project, const std::string& campaign,
                               const std::string& cue);

/// Shows a campaign's story, and each of its scenes only until the player has seen it.
class Storyteller {
public:
    Storyteller(Context& context, std::string campaign)
        : m_context(context), m_pack(context.pack()), m_campaign(std::move(campaign)) {}

    /// Says whether there was anything to tell. If there was, `then` follows it.
    bool tell(const Names& cues, const Then& then);

private:
    Context& m_context;
    std::shared_ptr<const Pack> m_pack;
    std::string m_campaign;
    /// Also where nothing can be stored.
    std::set<std::string> m_told;
};

} // namespace pr::player
