#pragma once

#include "audio/mixer.h"
#include "player/saves/preferences.h"
#include "sim/events.h"

/// Turns what the game and the settings say into the mixer's terms.
namespace pr::player {

/// The sounds among the events, each where it is in the scene.
void playSounds(audio::Mixer& mixer, const sim::Events& events, Size scene);
void setVolumes(audio::Mixer& mixer, const store::Preferences& preferences);

} // namespace pr::player
