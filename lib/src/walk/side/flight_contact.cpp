// The part of Flight that handles what a flyer meets: ladders, water, floors, keys, goals and
// portals. It also keeps the lists of flocks short.
#include <algorithm>
#include <bit>
#include <cstdlib>
#include <tuple>
#include <utility>

#include "walk/side/flight.hpp"

namespace mapgen::side {
namespace {

// A bold flyer may take or miss each key that it passes, which can double the flocks each time.
constexpr std::size_t most_flocks = 1 << 14;

template <typename Visit>
void for_each_bit(Word bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) visit(bits & -bits);
}

}  // namespace

void Flight::enter_one_by_one(const Flock& flyers, int y) {
  for_each_bit(flyers.first, [&](Word bit) { enter_notable(flyers.with(bit), y); });
  for_each_bit(flyers.second, [&](Word bit) { enter_notable(flyers.with(0, bit), y); });
  is_untidy_ = true;
}

void Flight::enter_notable(const Flock& flyer, int y) {
  const Contact contact = touch(flyer, columns(flyer), y, body_ + (is_bold_ ? 1 : 0));
  if (contact.has_goal) {
    win(flyer, y);
    if (!is_bold_) return;
  }
  const std::size_t first = spawned_.size();
  const Marks fresh = contact.keys & ~flyer.held;
  const Flock taker = holding(flyer, flyer.held | fresh);
  spawned_.push_back(taker);
  if (is_bold_ && fresh != 0) {
    spawned_.push_back(flyer);
    for_each_bit(fresh, [&](Marks key) { spawned_.push_back(holding(flyer, flyer.held | key)); });
  }
  for (const int thing : touched_) {
    spawned_.push_back(taker);
    spawned_.back().thing = thing;
  }
  for (std::size_t index = first; index < spawned_.size(); ++index) {
    if (is_bold_) take_portals(spawned_[index], y);
    take_grips(spawned_[index], y);
  }
}

void Flight::sweep(const Flock& flock, int y) const {
  const Bands::Band& band = (*bands_)[flock.band];
  if (y < 0 || band.level + 1 < std::ssize(bands_->world().levels)) return;
  const Word known = variation_.swept->bits_at({band.left, y});
  for_each_bit(columns(flock) & ~known, [&](Word bit) {
    variation_.swept->set(bands_->position_of(flock.band, std::countr_zero(bit), y).cell);
  });
}

// A flyer may rest in a ladder, and must in water.
void Flight::take_grips(Flock& flock, int y) {
  Word reaching = columns(flock);
  for (int up = 0; up <= (is_bold_ ? body_ : 0) && reaching != 0; ++up) {
    reaching &= strip(flock, y - up).fits;
    if (const Word grips = reaching & strip(flock, y - up).grip; grips != 0)
      stop(flock, grips, y - up);
  }
  const Word water = strip(flock, y).water;
  flock.first &= ~water;
  flock.second &= ~(is_bold_ ? water : water | water >> 1);
}

// The cells must be rests, for what the flock holds.
void Flight::stop(const Flock& flock, Word cells, int y) {
  const Word allowed = cells & strip(flock, y).allowed;
  if (allowed == 0) return;
  const Word notable = allowed & strip(flock, y).notable;
  land(flock, allowed & ~notable, y);
  for_each_bit(notable, [&](Word bit) { stop_notable(flock.with(bit), y); });
}

// The key that it takes here may take its floor away.
void Flight::stop_notable(Flock walker, int y) {
  const Contact contact = touch(walker, walker.first, y, body_);
  if (contact.has_goal) return win(walker, y);
  walker = holding(walker, walker.held | contact.keys);
  if ((walker.first & strip(walker, y).rests()) == 0) return add_arrival(walker, y);
  outcome_.things.insert(outcome_.things.end(), touched_.begin(), touched_.end());
  land(walker, walker.first, y);
}

void Flight::land(const Flock& flock, Word cells, int y) {
  if (cells == 0) return;
  if (flock.thing >= 0) return outcome_.things.push_back(flock.thing);
  // The arcs of one jump land on the same few rows, so a short look back merges nearly all.
  std::vector<Rests>& landings = outcome_.landings;
  constexpr std::size_t look_back = 12;
  const std::size_t oldest = landings.size() - (traces_ ? 0 : std::min(landings.size(), look_back));
  std::size_t& latest = latest_landings_[static_cast<unsigned>(y) % latest_landings_.size()];
  for (std::size_t end = latest < landings.size() ? latest + 1 : 0; end > oldest; --end) {
    Rests& other = landings[end - 1];
    if (other.y != y || other.band != flock.band || other.held != flock.held) continue;
    other.cells |= cells;
    return;
  }
  latest = landings.size();
  landings.push_back({flock.band, y, cells, flock.held, flock.trail});
}

// What lies in those columns, from row y upwards. It leaves the things in `touched_`.
Flight::Contact Flight::touch(const Flock& flyer, Word cells, int y, int height) {
  const World& world = bands_->world();
  Contact contact;
  touched_.clear();
  for_each_bit(cells, [&](Word bit) {
    const Position feet = bands_->position_of(flyer.band, std::countr_zero(bit), y);
    for (int up = 0; up < height; ++up) {
      work_ += 2;
      for (const Feature& feature : world.levels[feet.level].features_at({feet.cell.x, y - up})) {
        if (feature.role == Feature::Role::key) contact.keys |= Marks{1} << feature.number;
        if (feature.role == Feature::Role::goal) contact.has_goal = true;
        if (feature.role != Feature::Role::thing || flyer.thing >= 0) continue;
        (world.touch_suffices ? outcome_.things : touched_).push_back(feature.number);
      }
    }
  });
  contact.keys &= ~variation_.denied;
  if (variation_.sought != 0) contact.has_goal = (contact.keys & variation_.sought) != 0;
  return contact;
}

void Flight::win(const Flock& flyer, int y) {
  if (flyer.thing >= 0) return outcome_.things.push_back(flyer.thing);
  outcome_.things.insert(outcome_.things.end(), touched_.begin(), touched_.end());
  outcome_.wins = true;
  if (!traces_) return;
  // A wide flyer wins with the column that has the goal.
  for_each_bit(columns(flyer), [&](Word bit) {
    if (!touch(flyer, bit, y, body_ + (is_bold_ ? 1 : 0)).has_goal) return;
    const int trail = extend_trail(flyer.with(bit), y);
    int& best = outcome_.winning_trail;
    if (best >= 0 && outcome_.trails[best].length <= outcome_.trails[trail].length) return;
    best = trail;
    outcome_.winning_held = flyer.held;
  });
}

void Flight::take_portals(const Flock& flyer, int y) {
  const World& world = bands_->world();
  if (world.portals.empty()) return;
  const Position feet = bands_->position_of(flyer.band, std::countr_zero(columns(flyer)), y);
  for (const Feature& feature : world.levels[feet.level].features_at(feet.cell)) {
    if (feature.role != Feature::Role::portal) continue;
    const int trail = traces_ ? extend_trail(flyer, y) : -1;
    const World::Portal portal = world.portals[feature.number];
    for (int index = portal.first; index < portal.end && !has_overflowed_; ++index) {
      const Position to = world.destinations[index];
      if (to == feet) continue;
      Flock walker = flock_at(to, flyer);
      if (traces_) {
        walker.trail = static_cast<int>(outcome_.trails.size());
        outcome_.trails.push_back({to, trail, outcome_.trails[trail].length + 1, true});
      }
      add_arrival(walker, to.cell.y);
    }
  }
}

// Once each, since a bold flyer can fall from portal to portal for ever.
void Flight::add_arrival(const Flock& walker, int y) {
  const Position at = bands_->position_of(walker.band, std::countr_zero(walker.first), y);
  const Flock flock = flock_at(at, walker);
  const Word number = bands_->number_of(at) << 32 | static_cast<Word>(flock.thing + 1);
  if (arrivals_.empty()) arrived_.clear();
  ++work_;
  if (!arrived_.insert(flock.held, number).second) return;
  arrivals_.push_back({flock, y});
  has_overflowed_ |= arrivals_.size() > most_flocks;
}

Flight::Flock Flight::holding(Flock flock, Marks held) {
  if (held != flock.held) flock.strips = bands_->strips_for(flock.band, held);
  flock.held = held;
  return flock;
}

Flight::Flock Flight::flock_at(Position at, const Flock& like) {
  const auto [band, bit] = bands_->place_of(at);
  return {Word{1} << bit, 0,         like.held, band, bands_->strips_for(band, like.held),
          like.thing,     like.trail};
}

// Moves flyers who have drifted into their band's margin to the neighbouring band.
void Flight::spill(Flock& flock) {
  const Word outside = ~(*bands_)[flock.band].core;
  const auto moved = [&](Word bit) {
    return flock_at(bands_->position_of(flock.band, std::countr_zero(bit), 0), flock);
  };
  for_each_bit(flock.first & outside, [&](Word bit) { spawned_.push_back(moved(bit)); });
  for_each_bit(flock.second & outside, [&](Word bit) {
    const Flock flyer = moved(bit);
    spawned_.push_back(flyer.with(0, flyer.first));
  });
  flock.first &= ~outside;
  flock.second &= ~outside;
}

// Takes in `spawned_`, and merges flocks that are alike. Of traced flyers that are alike it keeps
// the one with the shortest trail.
void Flight::tidy(Flocks& flocks, int y) {
  const auto take_spawned = [&] {
    flocks.insert(flocks.end(), spawned_.begin(), spawned_.end());
    spawned_.clear();
  };
  if (!spawned_.empty()) take_spawned();
  for (Flock& flock : flocks) {
    if (traces_ || ((flock.first | flock.second) & band_edges) != 0) spill(flock);
  }
  if (!spawned_.empty()) take_spawned();
  if (traces_) {
    for (const Flock& flock : flocks) {
      for_each_bit(flock.first, [&](Word bit) { spawned_.push_back(flock.with(bit)); });
      for_each_bit(flock.second, [&](Word bit) { spawned_.push_back(flock.with(0, bit)); });
    }
    for (Flock& flyer : spawned_) flyer.trail = extend_trail(flyer, y);
    flocks.clear();
    take_spawned();
  }
  is_untidy_ = false;
  work_ += 2 * std::ssize(flocks);
  has_overflowed_ |= flocks.size() > most_flocks;
  if (has_overflowed_) return flocks.clear();

  const auto likeness = [&](const Flock& flock) {
    return std::tuple(flock.band, flock.held, flock.thing, traces_ ? flock.first : 0,
                      traces_ ? flock.second : 0);
  };
  std::ranges::sort(flocks, [&](const Flock& a, const Flock& b) {
    if (!traces_ || likeness(a) != likeness(b)) return likeness(a) < likeness(b);
    return std::pair(outcome_.trails[a.trail].length, a.trail) <
           std::pair(outcome_.trails[b.trail].length, b.trail);
  });
  std::size_t kept = 0;
  for (const Flock& flock : flocks) {
    if (flock.empty()) continue;
    if (kept > 0 && likeness(flocks[kept - 1]) == likeness(flock)) {
      flocks[kept - 1].first |= flock.first;
      flocks[kept - 1].second |= flock.second;
    } else {
      flocks[kept++] = flock;
    }
  }
  flocks.resize(kept);
}

// A wide flyer is drawn in the column that it came from.
int Flight::extend_trail(const Flock& flyer, int y) {
  std::vector<Trail>& trails = outcome_.trails;
  const Word cells = columns(flyer);
  Position at = bands_->position_of(flyer.band, std::countr_zero(cells), y);
  const Position right = bands_->position_of(flyer.band, 63 - std::countl_zero(cells), y);
  int length = 0;
  if (flyer.trail >= 0) {
    const Trail& last = trails[flyer.trail];
    const int x = last.at.cell.x;
    if (std::abs(right.cell.x - x) < std::abs(at.cell.x - x)) at = right;
    if (last.at == at) return flyer.trail;
    length = last.length + 1;
  }
  trails.push_back({at, flyer.trail, length});
  return static_cast<int>(trails.size()) - 1;
}

}  // namespace mapgen::side
