#pragma once

#include <QStringList>

/// Inputs with `*`, `?` or `**` in their paths.
namespace pr::packer {

struct Match {
    QString path;
    /// For a pattern with `**`: the path is the folder at which that begins, and this is the rest.
    QString within;
};

/// A path that exists is no pattern, whatever its name.
bool isPattern(const QString& input);
/// What an input stands for. One that is no pattern stands for itself.
std::vector<Match> matchesOf(const QString& input);
/// The folder under which all of a pattern's matches lie, or else the input itself.
QString rootOf(const QString& input);

} // namespace pr::packer
