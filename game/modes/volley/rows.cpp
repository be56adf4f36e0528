#include "modes/volley/rules.h"

namespace pr::sim::volley {
namespace {

constexpr int million = 1'000'000;
constexpr int shipRolls = 6;
constexpr int hexSlots = 6;
constexpr int squareSlots = 7;
constexpr int scatteredSlots = 11;

/// A line, being filled at random places. What finds no room is left out.
class Row {
public:
    explicit Row(const World& world, int line = entryLine) : m_world(world), m_line(line) {
        const Layout layout = world.settings.layout;
        const int painted =
            floorDiv(line - (world.state.rowsDropped() * rowPitch) - world.setup.gridTop, rowPitch);
        const bool isNarrow = layout == Layout::Hex && painted % 2 != 0;
        const int slots = layout == Layout::Hex      ? hexSlots
                          : layout == Layout::Square ? squareSlots
                                                     : scatteredSlots;
        const int pitch = well.w / slots;
        for (int slot = 0; slot < slots - (isNarrow ? 1 : 0); ++slot) {
            m_slots.add(well.x + (slot * pitch) + (pitch / 2 * (isNarrow ? 2 : 1)));
        }
    }

    void add(Effect effect) {
        place({m_world.settings.shapeOf(effect), effect,
               isScattered() && effect != Effect::Obstacle ? 9 : itemRadius});
    }

    void addShip(int points) {
        const Settings& settings = m_world.settings;
        const std::int64_t scaled =
            std::int64_t{points} * settings.toughness * m_world.state.harshness / 10'000;
        const std::array shapes{settings.smallShip, settings.shapeOf(Effect::Ship),
                                settings.largeShip};
        const int size = isScattered() ? m_world.state.random.below(3) : 1;
        place({shapes[size], Effect::Ship, 8 + (4 * size),
               static_cast<int>(std::clamp<std::int64_t>(scaled, 1, mostPoints))});
    }

    /// It flies in from `source`, or else from the row above.
    void place(Item item, std::optional<Point> source = {}) {
        State& state = m_world.state;
        const int first = state.random.below(m_slots.size());
        const int jitter = isScattered() ? state.random.between(-6, 6) : 0;
        for (int tried = 0; tried < m_slots.size() && !state.items.full(); ++tried) {
            const int x = m_slots[(first + tried) % m_slots.size()];
            item.at = {std::clamp(x, well.x + item.radius, well.right() - item.radius),
                       m_line + jitter};
            const auto touches = [&](const Item& other) { return other.touches(item); };
            if (std::ranges::none_of(state.items, touches)) {
                item.moved = source ? item.at - *source : item.moved;
                state.items.add(item);
                return;
            }
        }
    }

private:
    bool isScattered() const { return m_world.settings.layout == Layout::Scattered; }

    const World& m_world;
    int m_line;
    FixedList<int, scatteredSlots> m_slots;
};

} // namespace

bool isGrounded(const Item& item) {
    return item.at.y + item.radius + (2 * ballRadius) > well.bottom();
}

void crushAround(const World& world, const Item& ship) {
    for (Item& other : world.state.items) {
        if (&other != &ship && other.points > 0 && !other.isTarget && other.touches(ship)) {
            other.points = 0;
            world.events.emplace_back(event::Burst{world.settings.pop, fine(other.at)});
        }
    }
}

bool admitPainted(const World& world) {
    State& state = world.state;
    const std::vector<Item>& painted = world.setup.painted;
    for (; state.nextPainted < std::ssize(painted); ++state.nextPainted) {
        Item item = painted[state.nextPainted];
        item.at.y += state.rowsDropped() * rowPitch;
        if (item.at.y < well.y + rowPitch) {
            return true;
        }
        if (item.at.x >= well.x && item.at.x < well.right() && !isGrounded(item) &&
            !state.items.full()) {
            item.points = item.effect == Effect::Ship ? harshened(state, item.points) : 1;
            state.items.add(item);
        }
    }
    return false;
}

void bringRow(const World& world, bool generates) {
    const int before = world.state.nextPainted;
    if (!admitPainted(world) && world.state.nextPainted == before && generates) {
        generateRow(world);
    }
}

void refill(const World& world) {
    constexpr int mostRows = 3;
    constexpr int lowest = well.bottom() - (5 * rowPitch);
    State& state = world.state;
    const auto isShip = [](const Item& item) { return item.effect == Effect::Ship; };
    const auto isLow = [&](const Item& item) { return isShip(item) && item.at.y > lowest; };
    for (int row = 0;
         row < mostRows && std::ranges::count_if(state.items, isShip) < world.settings.refill &&
         std::ranges::none_of(state.items, isLow);
         ++row) {
        ++state.refilled;
        for (Item& item : state.items) {
            const int way = item.hovers() ? 0 : rowPitch;
            item.at.y += way;
            item.moved.y += way;
        }
        state.items.removeIf([](const Item& item) { return item.at.y > well.bottom(); });
        bringRow(world);
    }
}

void generateRow(const World& world) {
    const Settings& settings = world.settings;
    State& state = world.state;
    Random& random = state.random;
    const int balls = std::max(1, state.balls);
    const int extraBall = extraBallChance(balls);
    Row row(world);

    row.addShip(balls * random.between(2, 4) / 2);
    if (random.below(million) < extraBall) {
        row.add(Effect::ExtraBall);
    }
    if (random.below(100) < settings.starChance) {
        row.add(Effect::Star);
    }
    if (settings.heatRays && random.below(3 * million) < million - extraBall) {
        row.add(Effect::HeatRay);
    }
    if (random.below(100) < settings.specialChance) {
        static constexpr std::array specials{Effect::Reverse, Effect::Cloud, Effect::WallSwitch,
                                             Effect::Bomb, Effect::Obstacle};
        row.add(specials[random.below(specials.size())]);
    }
    for (int sure = 1; sure < settings.rowShips; ++sure) {
        row.addShip(random.between(balls, 2 * balls));
    }
    for (int roll = 0; roll < shipRolls; ++roll) {
        // The chance is min(0.4, sqrt(round) / 10); both sides are squared.
        const int thousandths = random.below(1000);
        if (thousandths * thousandths < 10'000 * std::min(state.round, 16)) {
            row.addShip(random.between(balls, 2 * balls));
        }
    }
}

void addRowOfStars(const World& world) {
    Row row(world);
    for (int star = 0; star < squareSlots; ++star) {
        row.add(Effect::Star);
    }
}

void launchFrom(const World& world, const Item& ship, const KindList& kinds) {
    const int rowsDown = 1 + ((ship.radius + itemRadius - 1) / rowPitch);
    const int line = ship.at.y + (rowsDown * rowPitch);
    for (const int kind : kinds) {
        Item item = world.setup.ofKind[kind];
        item.points = item.effect == Effect::Ship ? harshened(world.state, item.points) : 1;
        // The player gets at least two volleys at it.
        item.at.y = line + (rowPitch * 3 / 2);
        if (!isGrounded(item)) {
            Row(world, line).place(item, ship.at);
        }
    }
}

int harshened(const State& state, int points) {
    return std::clamp(points * state.harshness / 100, 1, mostPoints);
}

int extraBallChance(int balls) {
    // 0.9 * (2/3)^(balls/18), one ball at a time.
    constexpr std::int64_t perBall = 977'726;
    std::int64_t chance = 900'000;
    for (int ball = 0; ball < balls; ++ball) {
        chance = chance * perBall / million;
    }
    return static_cast<int>(chance);
}

} // namespace pr::sim::volley
