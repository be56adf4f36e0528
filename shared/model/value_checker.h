#pragma once

#include "model/problem.h"
#include "model/schema.h"

#include <set>

namespace pr {

struct Assets;

/// Checks a project's values, and the sprites, sounds and kinds that they name, for validate(). It
/// gathers the problems of the whole project, since the limits on those and on the sprites' pixels
/// count across all files.
class ValueChecker {
public:
    /// Gives the names that a misspelt one may mean. It is only called if a hint is wanted.
    using KnownNames = std::function<Names()>;

    ValueChecker(const Project& project, const Assets& assets, Schemas schemas)
        : m_project(project), m_assets(assets), m_schemas(schemas) {}

    const Project& project() const { return m_project; }
    Schemas schemas() const { return m_schemas; }
    Problems takeProblems() { return std::move(m_problems); }

    void report(const std::string& file, const std::string& place, const std::string& cause,
                Severity severity = Severity::Error, std::optional<Point> at = {});
    void reportMissing(const std::string& file, const std::string& place, ProblemCode code,
                       const std::string& what, const std::string& name, const KnownNames& known);
    /// As suggestion(), but empty once there are many problems.
    std::string hint(const std::string& name, const KnownNames& known) const;
    /// `there is no WHAT "NAME"`, with a hint.
    std::string notFound(const std::string& what, const std::string& name,
                         const KnownNames& known) const;

    void checkLength(const std::string& file, const std::string& place, const std::string& text,
                     int mostBytes = limits::nameBytes);
    /// The sprite and its damage stages.
    void checkSprite(const std::string& file, const std::string& place, const std::string& name);
    /// `holder` is the role of the painted kind that has these values, if one does.
    void checkValues(const std::string& file, const std::string& place, const Object& values,
                     const Properties& properties, const std::string& holder = {});
    void checkKindValues(const std::string& file, const std::string& place, const Object& values,
                         const Role& role);

private:
    void checkPicture(const std::string& file, const std::string& place, const std::string& name);
    /// An empty `role` is that of any painted kind.
    void checkReference(const std::string& file, const std::string& place, const std::string& name,
                        const std::string& role, const std::string& holder);

    const Project& m_project;
    const Assets& m_assets;
    Schemas m_schemas;
    std::set<std::string> m_checkedSprites;
    std::int64_t m_spritePixels = 0;
    Problems m_problems;
};

} // namespace pr
