#include "support/packing.h"

#include "importers/sheet_file.h"

namespace pr::test {

Packing::Packing(const QString& testCase) {
    const QString folder = SOURCE_DIR "/tests/cases/" + testCase;
    for (const QString& file : testCase.isEmpty() ? QStringList() : io::listFiles(folder)) {
        write(file, io::readFile(folder + '/' + file));
    }
}

Outcome Packing::pack(const QString& arguments) {
    Outcome outcome = run("atlas-packer pack " + arguments + " -o out/s");
    loaded = outcome.status == 0 && has("out/s.json") ? load("out/s.json") : io::LoadedAtlas();
    return outcome;
}

io::LoadedAtlas Packing::load(const QString& relative) const {
    Problems warnings;
    return packer::loadAtlas(path(relative), warnings);
}

} // namespace pr::test
