#include "web/page_imports.h"

#include <utility>

namespace pr::web {
namespace {

std::string inbox;

} // namespace

/// Where the page is to put so many bytes.
char* FOR_PAGE(openInbox)(std::size_t size) {
    inbox.resize(size);
    return inbox.data();
}

std::string takeInbox() {
    return std::exchange(inbox, {});
}

std::string ask(Question question, std::string_view about) {
    page::answer(question, about.data(), about.size());
    return takeInbox();
}

} // namespace pr::web
