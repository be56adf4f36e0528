#include "support/test_list.h"

#include "desktop/command_line.h"
#include "desktop/system.h"
#include "qt/render/display.h"

#include <QTest>

#include <map>

namespace pr::test {
namespace {

struct ListedTest {
    bool needsDisplay = false;
    std::function<std::unique_ptr<QObject>()> make;
};

std::map<QString, ListedTest>& listedTests() {
    static std::map<QString, ListedTest> tests;
    return tests;
}

} // namespace

bool addTest(const char* file, bool needsDisplay, std::function<std::unique_ptr<QObject>()> make) {
    const QString name = QString(file).section('/', -2).remove("_test.cpp");
    return listedTests().emplace(name, ListedTest{needsDisplay, std::move(make)}).second;
}

} // namespace pr::test

/// usage: PROGRAM TEST [Qt Test's options and functions]
int main(int argc, char** argv) {
    using namespace pr;
    io::startProcess(argc, argv);
    const auto test = test::listedTests().find(argc > 1 ? argv[1] : "");
    if (test == test::listedTests().end()) {
        io::printLine("Name one of these tests first:");
        for (const auto& [name, unused] : test::listedTests()) {
            io::printLine("  " + name.toStdString());
        }
        return io::exitWrongUsage;
    }
    io::QtArguments& arguments = io::qtArguments() = {1, {argv[0]}};
    const std::unique_ptr<QCoreApplication> application =
        test->second.needsDisplay
            ? render::openDisplay("Run the tests with ./run test.")
            : std::make_unique<QCoreApplication>(arguments.count, arguments.values.data());
    return QTest::qExec(test->second.make().get(), argc - 1, argv + 1);
}
