#include "player/title/demo_reel.h"

#include "formats/pack_file.h"
#include "model/random.h"
#include "player/screens/screens.h"
#include "run/challenge.h"
#include "run/replay_file.h"

#include <cctype>

namespace pr::player {

namespace {

/// A web page has its demos as challenges, which start with a digit.
sim::Replay demoOf(const Pack& pack, const std::string& level) {
    const std::string& bytes = pack.demos.at(level);
    return std::isdigit(std::uint8_t(bytes[0])) != 0
               ? sim::Replay{.segments = {store::readChallenge(bytes, pack).run}}
               : store::readReplay(bytes, io::demoPath(level));
}

} // namespace

void DemoReel::showNext() {
    const Pack& pack = *m_context.pack();
    if (m_toCome.empty()) {
        m_toCome = keysOf(pack.demos);
        Random random(m_context.host().seed());
        for (int count = static_cast<int>(m_toCome.size()); count > 1; --count) {
            std::swap(m_toCome[count - 1], m_toCome[random.below(count)]);
        }
        std::ranges::stable_partition(m_toCome, [&](const std::string& level) {
            return !pack.project.levels.contains(level) ||
                   !awardsOf(pack.project, level).isShowcase;
        });
    }
    if (m_toCome.empty()) {
        return;
    }
    const std::string level = m_toCome.back();
    m_toCome.pop_back();
    if (Problems problems; !attempt(problems, [&] {
            m_context.screens().push(demoScreen(m_context, demoOf(pack, level)));
        })) {
        m_context.notices().remark = problems.front().text();
    }
}

} // namespace pr::player
