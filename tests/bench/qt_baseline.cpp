#include <QDirIterator>
#include <QFile>
#include <QImage>

/// usage: bench_qt_baseline FOLDER SHEET.rgba WIDTH OUTPUT.png
/// What packing cannot do without: loads every image, and saves one finished sheet. The sheet
/// comes as raw pixels, so that getting it costs next to nothing.
int main(int argc, char** argv) {
    if (argc != 5) {
        return 2;
    }
    QList<QImage> images;
    for (QDirIterator files(argv[1], {"*.png"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        images << QImage(files.next());
    }
    QFile raw(argv[2]);
    if (!raw.open(QIODevice::ReadOnly)) {
        return 1;
    }
    const int width = QString(argv[3]).toInt();
    const QImage sheet(raw.map(0, raw.size()), width, static_cast<int>(raw.size() / width / 4),
                       QImage::Format_RGBA8888);
    return !images.isEmpty() && sheet.save(argv[4]) ? 0 : 1;
}
