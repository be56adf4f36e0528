#pragma once

#include "packer/pack.h"
#include "packer/picture_file.h"

namespace pr::packer {

/// One atlas to pack, with all its scales.
struct Job {
    QStringList inputs;
    /// DIR/NAME
    QString stem;
    Options options;
    QString depfile;
    /// The file that lists it, if one does, and the stems of the atlases there.
    QString buildFile;
    QStringList fellows;

    /// Takes DIR/NAME, or the name of one of its files, whose extension may choose the image's
    /// type. Returns why that will not do, or nothing.
    std::string setOutput(QString output, bool isImageTypeGiven);
    /// Whether it or a fellow has written the file, which is then no input.
    bool hasWritten(const QString& path) const;
};

struct JobResult {
    /// A line for each scale.
    Names summaries;
    QStringList read;
    /// Also those that were removed.
    QStringList written;
};

/// What a job keeps from one run to the next.
struct JobMemory {
    PictureCache pictures;
    /// By scale.
    std::map<double, EarlierLayout> layouts;
};

/// A draft is as quick as can be: it keeps the remembered layout, and compresses little. A check
/// saves nothing, and gives as written what would have changed.
enum class Finish { Full, Draft, Check };

/// Throws its errors, together with the warnings so far.
JobResult runJob(const Job& job, Problems& warnings, JobMemory* memory = nullptr,
                 Finish finish = Finish::Full);

/// Turns off what the format, another option or one of the sprites rules out, with a warning.
/// Throws for what the format's engine could not draw.
Options withoutConflicts(Options options, const ByName<Sprite>& described, Problems& warnings);

} // namespace pr::packer
