#include "codecs/compression.h"
#include "codecs/zip_archive.h"
#include "export/exporter.h"
#include "export/web_page.h"
#include "formats/bundle.h"
#include "formats/pack_file.h"
#include "model/bytes.h"
#include "support/arena.h"
#include "support/scratch.h"
#include "support/test_list.h"

#include <QRegularExpression>

namespace web_export_test {

using namespace pr;
using namespace pr::editor;
using namespace pr::test;

/// What is written. tests/interop/web plays it.
class WebExportTest : public QObject {
    Q_OBJECT

    static QString pageWithTitle(const std::string& title) {
        Pack pack = *bundledPack();
        pack.project.title = title;
        Pack copy = pack;
        return io::qt(webPage(copy, "module"));
    }

private slots:
    void aTitleStaysTextAndThePackComesBackWhole() {
        const std::string title = "</script></title>\"%2\" & 侵略者";
        const QString page = pageWithTitle(title);
        QVERIFY_CONTAINS(page,
                         "<title>&lt;/script&gt;&lt;/title&gt;&quot;%2&quot; &amp; 侵略者</title>");
        QCOMPARE(page.count("</script>"), 2);

        const auto found = QRegularExpression(R"re(data-length="(\d+)">([^<]*)<)re").match(page);
        QCOMPARE(found.captured(1).toInt(), found.capturedLength(2));
        const std::string payload =
            io::decompress(QByteArray::fromBase64(found.captured(2).toLatin1()).toStdString(), "");
        QVERIFY(payload.starts_with(asLittleEndian(6) + "module"));
        const Pack again = io::readPackFiles(io::readBundle(payload.substr(10), ""), "");
        QCOMPARE(again.project.title, title);
        QCOMPARE(again.project.levels.size(), bundledPack()->project.levels.size());
    }

    void aZipHoldsThePageAsItsIndex() {
        QCOMPARE(webExportFor("a.html", "page"), "page");
        QVERIFY(io::readZip(webExportFor("a.ZIP", "page"), "") ==
                io::FileSet({{"index.html", "page"}}));
    }

    void aBundleThatIsCutAnywhereIsRefused() {
        const std::string bundle = io::writeBundle({{"é.json", "{}"}});
        for (std::size_t size = 1; size < bundle.size(); ++size) {
            QVERIFY_CONTAINS(errorOf([&] { io::readBundle(bundle.substr(0, size), "page"); }),
                             "page");
        }
    }

    void theCommandLineRefusesOtherNamesAndOptions() {
        const Scratch scratch;
        scratch.newProject("game");
        QCOMPARE(scratch.run("raiders-editor --export game --web -o a.raiders").status, 2);
        QCOMPARE(scratch.run("raiders-editor --export game --web --standalone -o a.html").status,
                 2);
        QCOMPARE(scratch.run("raiders-editor --check game --web").status, 2);
    }
};

RAIDERS_TEST(WebExportTest)

} // namespace web_export_test

#include "web_export_test.moc"
