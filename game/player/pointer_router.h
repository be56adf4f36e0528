#pragma once

#include "player/context.h"

namespace pr::player {

/// The names of the boxes that a level's screen has for a player who likes touch buttons.
inline constexpr const char* crossName = "cross";
inline constexpr const char* fireName = "fire";
inline constexpr const char* bombName = "bomb button";

/// Gives what the mouse and fingers do to the boxes of the top screen, or to its level.
class PointerRouter {
public:
    explicit PointerRouter(Context& context) : m_context(context) {}

    /// A press goes by what was last drawn, since that is what the player has aimed at.
    void noteDrawn(const ui::Layout& layout, const ui::Room& room, int scroll);
    void handle(const PointerEvent& event);
    /// Whether the mouse's pointer should be visible.
    bool isNeeded() const;

private:
    struct Target {
        std::string name;
        picture::DeviceRect area;
    };

    struct Press {
        int turn = 0;
        picture::DevicePoint from;
        /// None for a press in the level, or beside all boxes.
        std::optional<Target> target;
        int firstScroll = 0;
        bool hasScrolled = false;
    };

    /// How far a finger may miss, or wander, in device pixels.
    int slop() const;
    std::optional<Target> targetAt(picture::DevicePoint at, int reach) const;
    void begin(const PointerEvent& event);
    void hover(const PointerEvent& event);
    void giveToLevel(Screen& screen, const PointerEvent& event, const Playfield& field);
    void giveToBoxes(Screen& screen, const PointerEvent& event, Press& press);

    Context& m_context;
    int m_drawnTurn = -1;
    /// The outer ones first.
    std::vector<Target> m_targets;
    std::optional<Target> m_backdrop;
    picture::DeviceRect m_scrollingArea;
    TouchButtons m_buttons;
    std::map<int, Press> m_presses;
};

} // namespace pr::player
