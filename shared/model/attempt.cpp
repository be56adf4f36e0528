#include "model/problem.h"

namespace pr {

bool attempt(Problems& problems, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        append(problems, error.problems());
        return false;
    }
}

} // namespace pr
