#include "model/problem.h"
#include "web/page_imports.h"

#include <cstdlib>
#include <typeinfo>

// This toolchain's C++ library can throw but not catch. So a throw becomes the script's, and
// attempt() has the script catch it. No destructor runs on the way, which leaks some memory for
// each error, and is why the portable libraries hold nothing else in destructors around a throw.

namespace pr::web {
namespace {

/// On its way to attempt(). Anything else that is thrown ends the game.
Error* thrown = nullptr;

} // namespace

void FOR_PAGE(runWork)(const std::function<void()>* work) {
    (*work)();
}

} // namespace pr::web

// NOLINTBEGIN(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)
extern "C" void* __cxa_allocate_exception(std::size_t size) noexcept {
    return std::malloc(size);
}

extern "C" void __cxa_throw(void* exception, std::type_info* type, void* (* /*destroy*/)(void*)) {
    if (*type != typeid(pr::Error)) {
        __builtin_trap();
    }
    pr::web::thrown = static_cast<pr::Error*>(exception);
    pr::web::page::unwind();
}
// NOLINTEND(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)

bool pr::attempt(Problems& problems, const std::function<void()>& work) {
    // The skipped functions have not put the stack pointer back. This one does as it returns, but
    // only if it has a frame of its own, which this copy makes sure of.
    const std::function<void()> onStack = std::cref(work);
    if (web::page::tryWork(&onStack)) {
        return true;
    }
    append(problems, web::thrown->problems());
    web::thrown->~Error();
    std::free(web::thrown);
    return false;
}
