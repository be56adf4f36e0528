#include "packer/listing.h"

#include "desktop/files.h"

#include <QDir>

namespace pr::packer {

QString Listing::fileOf(std::size_t page) const {
    page = format->hasFilePerPage() ? page : 0;
    return QDir(folder).filePath(
        io::qt(io::pageName(name, page) + (page == 0 ? extension : format->extension)));
}

std::vector<Listing> listingsOf(const QString& stem, const Options& options) {
    std::vector<Listing> listings;
    for (const std::string& name : options.formats()) {
        const Format& format = formatNamed(name);
        const QFileInfo usual(stem);
        Listing listing{&format, usual.path(), usual.fileName().toStdString(), format.extension};
        if (listings.empty() && !options.dataFile.empty()) {
            const QFileInfo given(QDir::cleanPath(usual.dir().filePath(io::qt(options.dataFile))));
            const std::string file = given.fileName().toStdString();
            listing.folder = given.path();
            listing.name = listing.extension.empty() ? file : io::withoutExtension(file);
            listing.extension = file.substr(listing.name.size());
        }
        if (std::ranges::any_of(listings, [&](const Listing& earlier) {
                return earlier.fileOf(0) == listing.fileOf(0);
            })) {
            listing.name += '.' + name;
        }
        if (!format.hasFilePerPage()) {
            listing.name = io::pageName(listing.name, 0);
        }
        listings.push_back(std::move(listing));
    }
    return listings;
}

} // namespace pr::packer
