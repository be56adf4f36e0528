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

/// Flight, on a wide scene, over three layers of tiles of which one has walls. Two turrets in each
/// row and eight flyers that stay keep about 2,000 shots in the air, with the player's own.
inline Pack flightStorm(int rows) {
    const auto layer = [rows](const std::u32string& row, const Object& look) {
        return Grid{.at = {{0, 368 - (16 * rows)}}, .rows = {std::size_t(rows), row}, .look = look};
    };
    const auto tile = [](const char* name, const char* sprite, bool isSolid) {
        return Kind{name, "tile", {{"sprite", sprite}, {"solid", isSolid}}};
    };
    const Object unhurt{{"sprite", "builtin:pickups/bomb"}, {"target", false}, {"collides", false}};
    Project project{
        .title = "Crowd",
        .kinds = {
            tile("sand", "builtin:flight/pipes", false),
            tile("rock", "builtin:flight/stone", true),
            tile("cloud", "builtin:flight/bush", false),
            {"turret", "ground", unhurt},
            {"gunship", "flyer",
             overlaid(unhurt, {{"stays", true}, {"stay_at", 180}, {"patterns", List{"ring"}}})},
            {"ring",
             "pattern",
             {{"count", 12}, {"spread", 360}, {"spin", 7}, {"speed", 40}, {"gap", 100}}},
            {"hose",
             "pattern",
             {{"count", 24},
              {"spread", 100},
              {"gap", 250},
              {"speed", 90},
              {"sprite", "builtin:shots/needle"}}},
            {"shield", "pickup", {{"effect", "shield"}, {"time", 600'000}}},
            {"protect", "event", {{"at", 0}, {"give", "shield"}}}}};
    project.levels["crowd"] = {
        .mode = "flight",
        .settings = {{"scene_width", 640},
                     {"scene_height", 360},
                     {"scroll_speed", 20},
                     {"weapon", "hose"},
                     {"events", List{"protect"}}},
        .legend = {{U's', {"sand"}},
                   {U'#', {"rock"}},
                   {U'c', {"cloud"}},
                   {U't', {"turret"}},
                   {U'g', {"gunship"}}},
        .layers = {{"terrain",
                    {layer(std::u32string(40, U's'), {{"parallax", 50}}),
                     layer(U"####" + std::u32string(32, U'.') + U"####", {}),
                     layer(U"cc...ccc....cc.....cccc....cc...ccc...cc",
                           {{"parallax", 130}, {"opacity", 50}, {"above", true}})}},
                   {"ground", {layer(U".t" + std::u32string(36, U'.') + U"t.", {})}},
                   {"air", {{{48, 32}, {{128, -40}}, {U"gggggggg"}}}}}};
    Problems none;
    return editor::assemble(project, editor::loadAssets("/no such project", none));
}

/// The aliens reach the blocks after a second, and crush their way down through them.
inline Pack largestLevel() {
    return crowdOf(
        {.title = "Crowd", .kinds = {{"alien", "alien", {{"sprite", "builtin:pickups/bomb"}}}}},
        {{"speed", 60}, {"drop", 2}}, {{6, 4}, {{20, 30}}, {20, std::u32string(100, U'a')}},
        {{3, 2}, {{20, 120}}, {90, std::u32string(200, U'#')}});
}

} // namespace pr::bench
