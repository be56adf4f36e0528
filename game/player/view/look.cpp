#include "player/view/look.h"

#include "loader/pack_loader.h"
#include "model/pack.h"

namespace pr::ui {

Look::Look(const Pack& pack, const SystemFont& system)
    : shell(Shell::of(pack.project.shell)), words(pack.project.words),
      type({pack.assets.atlas, pack.project.font, store::fontRowsOf(pack.project)}, system),
      panel(pack.assets.atlas, shell.panelSprite), button(pack.assets.atlas, shell.buttonSprite),
      chosenButton(pack.assets.atlas, shell.chosenSprite) {}

} // namespace pr::ui
