#include "web/web_host.h"

#include "player/saves/keys.h"
#include "web/page_imports.h"

#include <random>

namespace pr::web {

bool PageStorage::has(const std::string& name) const {
    return !ask(Question::HasFile, name).empty();
}

std::string PageStorage::read(const std::string& name) const {
    if (!has(name)) {
        throw Error(placeOf(name), "", "it has made room for better runs, or was never kept");
    }
    return ask(Question::ReadFile, name);
}

void PageStorage::write(const std::string& name, std::string bytes) {
    page::writeFile(name.data(), name.size(), bytes.data(), bytes.size());
}

void PageStorage::remove(const std::string& name) {
    page::removeFile(name.data(), name.size());
}

bool PageStorage::rename(const std::string& from, const std::string& to) {
    std::string bytes = read(from);
    remove(from);
    write(to, std::move(bytes));
    return true;
}

void PageStorage::withLock(const std::string& /*name*/, const std::function<void(bool)>& work) {
    work(true);
}

std::string PageStorage::placeOf(const std::string& name) const {
    return name + " in the browser's storage";
}

double PageFont::widthOf(const std::string& line) const {
    return page::textWidth(line.data(), line.size());
}

Image PageFont::draw(const std::string& line, Size image, double fontSize, int baseline) const {
    Image drawn(image);
    page::drawText(line.data(), line.size(), fontSize, baseline, drawn.pixels().data(), image.w,
                   image.h);
    return drawn;
}

player::Abilities WebHost::abilities() {
    return {.quits = false,
            .opensPacks = false,
            .fillsScreen = m_canFillScreen,
            .exchangesReplays = true};
}

std::uint32_t WebHost::seed() {
    return std::random_device()();
}

std::string WebHost::keyName(int key) {
    return keys::usualName(key);
}

bool WebHost::shareLink(const std::string& link) {
    page::showLink(link.data(), link.size());
    return false;
}

void WebHost::askForLink() {
    page::askForLink();
}

void WebHost::browseForReplay() {
    page::chooseReplay();
}

void WebHost::saveReplay(const std::string& fileName, const std::string& bytes) {
    page::download(fileName.data(), fileName.size(), bytes.data(), bytes.size());
}

void WebHost::setFullScreen(bool isOn) {
    page::setFullScreen(isOn);
}

} // namespace pr::web
