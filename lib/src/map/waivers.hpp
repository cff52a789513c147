#pragma once

#include <array>
#include <string_view>
#include <vector>

namespace mapgen {

// What the root's `allow` excuses a map from. A map keeps them in its files, so that it gets the
// verdict of its definition. `allow stuck` is part of the Quest.
struct Waivers {
  bool disconnected = false;
  bool unexplored = false;
  bool no_quest = false;  // it may have locks, ledges and one-way portals without a quest

  // No one expects to enter every cell of the sky.
  Waivers under_gravity(bool has_gravity) const {
    Waivers waivers = *this;
    waivers.unexplored = unexplored || has_gravity;
    return waivers;
  }
  // A map that may be in pieces has cells that nobody enters.
  bool excuses_exploring() const { return unexplored || disconnected; }
  // Sets the one that `allow` calls so. False if there is none.
  bool add(std::string_view name) {
    for (const Row& row : table()) {
      if (row.name == name) return this->*row.member = true;
    }
    return false;
  }
  void add(const Waivers& more) {
    for (const Row& row : table()) this->*row.member |= more.*row.member;
  }
  // Of those that are set.
  std::vector<std::string_view> names() const {
    std::vector<std::string_view> set;
    for (const Row& row : table()) {
      if (this->*row.member) set.push_back(row.name);
    }
    return set;
  }

 private:
  struct Row {
    std::string_view name;
    bool Waivers::* member;
  };
  static constexpr std::array<Row, 3> table() {
    return {{{"disconnected", &Waivers::disconnected},
             {"unexplored", &Waivers::unexplored},
             {"no_quest", &Waivers::no_quest}}};
  }
};

}  // namespace mapgen
