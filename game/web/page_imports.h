#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) name
#define FOR_PAGE(name) __attribute__((export_name(#name))) name

/// What the page's script does for the module. page/module.js has the other side.
///
/// Text and bytes go to the page as an address and a length. Those that come from it are put into
/// one inbox, before a call or as its answer.
namespace pr::web {

/// Empties the inbox.
std::string takeInbox();

/// What the script is asked by ask(), with the answer that it leaves in the inbox.
enum class Question {
    /// Of a text: its composed form, its upper case, and itself with every bad byte replaced.
    Composed,
    UpperCase,
    Repaired,
    Trimmed,
    /// Of a text: the ends of its characters and the places for line breaks, as 32-bit offsets.
    CharacterEnds,
    LineBreaks,
    /// Of a name in the storage: "1" or nothing, and the file's bytes.
    HasFile,
    ReadFile,
};

std::string ask(Question question, std::string_view about);

namespace page {

void FROM_PAGE(answer)(Question question, const char* about, std::size_t size);
/// The result of the call that the page is making.
void FROM_PAGE(reply)(const char* bytes, std::size_t size);

/// Calls the export runWork, and says whether that ended without a call of unwind().
bool FROM_PAGE(tryWork)(const void* work);
[[noreturn]] void FROM_PAGE(unwind)();

void FROM_PAGE(writeFile)(const char* name, std::size_t nameSize, const char* bytes,
                          std::size_t size);
void FROM_PAGE(removeFile)(const char* name, std::size_t nameSize);
void FROM_PAGE(download)(const char* name, std::size_t nameSize, const char* bytes,
                         std::size_t size);
void FROM_PAGE(chooseReplay)();
void FROM_PAGE(showLink)(const char* link, std::size_t size);
void FROM_PAGE(askForLink)();
void FROM_PAGE(setFullScreen)(bool isOn);

double FROM_PAGE(textWidth)(const char* text, std::size_t size);
void FROM_PAGE(drawText)(const char* text, std::size_t size, double fontSize, int baseline,
                         void* pixels, int width, int height);

void FROM_PAGE(addShader)(const char* vertex, std::size_t vertexSize, const char* fragment,
                          std::size_t fragmentSize);
/// Returns its name, which is not 0.
unsigned FROM_PAGE(addTexture)(const void* pixels, int width, int height);
void FROM_PAGE(removeTexture)(unsigned name);
void FROM_PAGE(setIndices)(const void* indices, std::size_t bytes);
/// Clears the canvas.
void FROM_PAGE(setVertices)(const void* vertices, std::size_t bytes);
void FROM_PAGE(drawBatch)(int shader, bool blends, unsigned texture, int zoomOver, int zoomUnder,
                          int firstIndex, int indices);
/// Without WebGL: the whole canvas.
void FROM_PAGE(showPixels)(const void* pixels);

} // namespace page
} // namespace pr::web
