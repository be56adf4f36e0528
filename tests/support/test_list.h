#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace pr::test {

/// Adds a test class to its program, under the name of its file: "game/rules" for
/// tests/game/rules_test.cpp.
bool addTest(const char* file, bool needsDisplay, std::function<std::unique_ptr<QObject>()> make);

} // namespace pr::test

#define RAIDERS_ADD_TEST(Test, needsDisplay)                                                       \
    const bool isListed =                                                                          \
        pr::test::addTest(__FILE__, needsDisplay, [] { return std::make_unique<Test>(); });

/// One of these ends each test's file. CMake looks for the second, and gives it an X server.
#define RAIDERS_TEST(Test) RAIDERS_ADD_TEST(Test, false)
#define RAIDERS_DISPLAY_TEST(Test) RAIDERS_ADD_TEST(Test, true)
