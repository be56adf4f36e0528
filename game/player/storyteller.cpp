#include "player/storyteller.h"

#include "model/pack.h"

namespace pr::player {

std::vector<StoryPage> sceneOf(const Project& project, const std::string& campaign,
                               const std::string& cue) {
    const Campaign* found = project.findCampaign(campaign);
    if (!found || found->story.empty() || !project.stories.at(found->story).scenes.contains(cue)) {
        return {};
    }
    return project.stories.at(found->story).scenes.at(cue);
}

bool Storyteller::tell(const Names& cues, const Then& then) {
    const Project& project = m_pack->project;
    store::Progress& progress = m_context.saves().progress;
    std::vector<StoryPage> pages;
    for (const std::string& cue : m_context.settings()->story ? cues : Names()) {
        const std::vector<StoryPage> scene = sceneOf(project, m_campaign, cue);
        const std::string key =
            scene.empty() ? "" : project.findCampaign(m_campaign)->story + '/' + cue;
        if (!scene.empty() && !progress.of(project.identity()).seenScenes.contains(key) &&
            m_told.insert(key).second) {
            pages.insert(pages.end(), scene.begin(), scene.end());
        }
    }
    if (!pages.empty()) {
        progress.change(project.identity(), [this](store::Standing& standing) {
            standing.seenScenes.insert(m_told.begin(), m_told.end());
        });
        m_context.screens().push(storyScreen(m_context, pages, then));
    }
    return !pages.empty();
}

} // namespace pr::player
