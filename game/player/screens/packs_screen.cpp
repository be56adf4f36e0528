#include "desktop/files.h"
#include "formats/pack_file.h"
#include "loader/pack_loader.h"
#include "player/screens/menu.h"
#include "player/screens/screens.h"

#include <QDir>
#include <QStandardPaths>

namespace pr::player {
namespace {

/// The bundled pack, recent ones, and those in the places where a shared pack usually lands.
QFileInfoList findPacks(const Names& recent) {
    QFileInfoList candidates{QFileInfo(store::bundledPackPath())};
    for (const std::string& path : recent) {
        candidates << QFileInfo(io::qt(path));
    }
    for (const QString& folder :
         {QDir::currentPath(), QStandardPaths::writableLocation(QStandardPaths::DownloadLocation),
          QStandardPaths::writableLocation(QStandardPaths::DesktopLocation)}) {
        candidates << QDir(folder).entryInfoList({QString("*") + io::packExtension}, QDir::Files);
    }
    QFileInfoList packs;
    for (const QFileInfo& candidate : candidates) {
        if (candidate.isFile() && !packs.contains(candidate)) {
            packs << candidate;
        }
    }
    return packs;
}

class PacksScreen : public MenuScreen {
public:
    explicit PacksScreen(Context& context)
        : MenuScreen(context), m_packs(findPacks(context.settings()->recentPacks)) {}

private:
    MenuPage page() override {
        MenuPage page{.title = "Open a pack",
                      .text = "Or drop a .raiders file on this window.",
                      .width = 300};
        for (const QFileInfo& pack : m_packs) {
            page.items.push_back({pack.fileName().toStdString(),
                                  [this, path = pack.filePath()] { context().tryPack(path); }});
        }
        page.items.push_back({"Browse…", [this] {
                                  if (const QString path = context().host().browse();
                                      !path.isEmpty()) {
                                      context().tryPack(path);
                                  }
                              }});
        page.items.push_back(backItem());
        return page;
    }

    QFileInfoList m_packs;
};

} // namespace

ScreenPtr packsScreen(Context& context) {
    return std::make_shared<PacksScreen>(context);
}

} // namespace pr::player
