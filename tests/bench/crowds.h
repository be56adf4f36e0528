#pragma once

#include "export/exporter.h"
#include "export/project_folder.h"

/// Packs of one crowded raiders level, "crowd".
namespace pr::bench {

inline Pack crowdOf(Project project, const Object& settings, const Grid& aliens,
                    const Grid& blocks) {
    Problems none;
    project.kinds.push_back({"block", "block", {{"sprite", "builtin:shots/ember"}}});
    project.levels["crowd"] = {.mode = "raiders",
                               .settings =
                                   overlaid({{"fire_rate", 0}, {"saucers", false}}, settings),
                               .legend = {{U'a', {"alien"}}, {U'#', {"block"}}},
                               .layers = {{"formation", {aliens}}, {"barrier", {blocks}}}};
    return editor::assemble(project, editor::loadAssets("/no such project", none));
}

/// 200 aliens on patrol keep a little over 1,000 shots in the air. They fire sideways and up, so
/// that the cannon lives.
inline Pack bulletStorm() {
    return crowdOf(
        {.title = "Crowd",
         .kinds =
             {{"alien",
               "alien",
               {{"sprite", "builtin:pickups/bomb"},
                {"path", "round"},
                {"patterns", List{"spray"}}}},
              {"round",
               "path",
               {{"loops", true},
                {"speed", 40},
                {"points", List{Point{0, 0}, Point{20, 20}, Point{-20, 20}}}}},
              {"spray",
               "pattern",
               {{"count", 3}, {"angle", 180}, {"spread", 150}, {"speed", 60}, {"gap", 2600}}}}},
        {{"speed", 20}, {"drop", 0}}, {{24, 18}, {{80, 60}}, {10, std::u32string(20, U'a')}},
        {{8, 8}, {{100, 290}}, {2, std::u32string(55, U'#')}});
}

/// The aliens reach the blocks after a second, and crush their way down through them.
inline Pack largestLevel() {
    return crowdOf(
        {.title = "Crowd", .kinds = {{"alien", "alien", {{"sprite", "builtin:pickups/bomb"}}}}},
        {{"speed", 60}, {"drop", 2}}, {{6, 4}, {{20, 30}}, {20, std::u32string(100, U'a')}},
        {{3, 2}, {{20, 120}}, {90, std::u32string(200, U'#')}});
}

} // namespace pr::bench
