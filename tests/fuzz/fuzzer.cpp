#include "desktop/files.h"
#include "desktop/saving.h"
#include "fuzz/readers.h"
#include "model/problem.h"
#include "model/random.h"

#include <QtGlobal>

#include <algorithm>
#include <array>

// libFuzzer's entry points. FUZZ_READER names the reader, and FUZZ_CORPUS the folder for its seeds.

using namespace pr;

namespace {

const fuzz::Reader* reader = nullptr;

/// Changing bytes seldom makes a number that matters, so this swaps one for a value near a limit.
std::string withOtherNumber(std::string text, Random& random) {
    static constexpr std::array values{
        0,    1,      2,      3,      4,      5,       9,       10,        12,         16,
        20,   30,     32,     48,     60,     64,      90,      100,       120,        200,
        360,  400,    640,    999,    1000,   1024,    2000,    2048,      3600,       5000,
        9999, 10'000, 16'384, 30'000, 99'000, 100'000, 600'000, 1'000'000, 999'999'999};
    constexpr const char* digits = "0123456789";
    std::size_t first = text.find_first_of(digits, random.below(static_cast<int>(text.size())));
    if (first != std::string::npos) {
        first = text.find_last_not_of(digits, first) + 1;
        const int value = values[random.below(values.size())];
        text.replace(first, text.find_first_not_of(digits, first) - first,
                     std::to_string(random.oneIn(8) ? -value : value));
    }
    return text;
}

} // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    static const std::vector<fuzz::Reader> all = fuzz::readers();
    const auto found = std::ranges::find_if(
        all, [](const fuzz::Reader& each) { return qgetenv("FUZZ_READER") == each.name; });
    if (found == all.end()) {
        qFatal("FUZZ_READER names no reader.");
    }
    reader = &*found;
    int number = 0;
    for (const std::string& seed :
         qEnvironmentVariableIsSet("FUZZ_CORPUS") ? reader->seeds() : Names{}) {
        io::saveFile(qEnvironmentVariable("FUZZ_CORPUS") + "/seed-" + QString::number(++number),
                     seed);
    }
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
    Random random(seed);
    const std::string text = withOtherNumber({reinterpret_cast<char*>(data), size}, random);
    if (random.oneIn(3) || text.empty() || text.size() > room) {
        return LLVMFuzzerMutate(data, size, room);
    }
    std::ranges::copy(text, data);
    return text.size();
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Problems refused;
    attempt(refused, [&] { reader->feed({reinterpret_cast<const char*>(data), size}); });
    return 0;
}
}
