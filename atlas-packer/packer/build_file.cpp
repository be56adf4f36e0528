#include "packer/build_file.h"

#include "desktop/files.h"
#include "formats/json.h"

#include <QDir>

namespace pr::packer {
namespace {

Names optionKeysAnd(Names others) {
    for (const Option& option : allOptions()) {
        others.push_back(option.key);
        if (!option.alias.empty()) {
            others.push_back(option.alias);
        }
    }
    return others;
}

Job readListedJob(const Node& node, const Node& shared, const QDir& folder) {
    const auto pathOf = [&](const std::string& text) {
        return QDir::cleanPath(folder.filePath(io::qt(io::withSlashes(text))));
    };
    Job job{.options = readAnyOptions(node, readAnyOptions(shared))};
    const Node inputs = node["inputs"];
    std::ranges::transform(inputs.value().is<List>() ? inputs.texts(limits::sprites, "inputs")
                                                     : Names{inputs.text()},
                           std::back_inserter(job.inputs),
                           [&](const std::string& text) { return io::asOnDisk(pathOf(text)); });
    if (job.inputs.isEmpty()) {
        inputs.fail("expected at least one folder, picture or sheet");
    }
    if (const std::string why = job.setOutput(io::qt(io::withSlashes(node["output"].text())),
                                              node.find("image") || shared.find("image"));
        !why.empty()) {
        node["output"].fail(why);
    }
    job.stem = pathOf(job.stem.toStdString());
    return job;
}

} // namespace

std::vector<ListedJob> readBuildFile(std::string_view text, const QString& path,
                                     Problems& warnings) {
    constexpr int mostAtlases = 1000;
    const Value value = io::parseJson(text, path.toStdString());
    const Node root(value, path.toStdString());
    if (root.find("format")) {
        root.requireFormat();
    }
    root.unknownMembers({"format", "defaults", "atlases"}, warnings);
    const Value nothing = Object();
    const Node shared = root.find("defaults").value_or(Node(nothing, root.file()));
    shared.unknownMembers(optionKeysAnd({}), warnings);

    std::vector<ListedJob> jobs;
    for (const Node& node : root["atlases"].items(mostAtlases, "atlases")) {
        node.unknownMembers(optionKeysAnd({"inputs", "output"}), warnings);
        const Job job = readListedJob(node, shared, QFileInfo(path).dir());
        if (std::ranges::any_of(
                jobs, [&](const ListedJob& other) { return other.job.stem == job.stem; })) {
            node["output"].fail("an earlier atlas has this output too");
        }
        jobs.push_back({job, io::writeJson(List{shared.value(), node.value()})});
    }
    if (jobs.empty()) {
        root["atlases"].fail("expected at least one atlas");
    }
    QStringList stems;
    std::ranges::transform(jobs, std::back_inserter(stems),
                           [](const ListedJob& listed) { return listed.job.stem; });
    std::ranges::for_each(jobs, [&](ListedJob& listed) { listed.job.fellows = stems; });
    return jobs;
}

} // namespace pr::packer
