#pragma once

#include <limits>
#include <map>
#include <string>
#include <vector>

#include "layouts/layout.hpp"

namespace mapgen::test {

// What to ask of a layout. Settings that are not named take their standard values.
struct Order {
  std::string_view layout;
  Size size;
  std::map<std::string_view, std::int64_t> settings;
  std::uint64_t seed = 0;
  const BitGrid* shape = nullptr;
  const BitGrid* walls = nullptr;
  std::vector<std::string_view> unfilled;
  std::int64_t work = std::numeric_limits<std::int64_t>::max();
};

const LayoutInfo& layout_named(std::string_view name);
BitGrid ellipse(Size size);

// All that one run of a layout handed over.
class Sketch : public Canvas {
 public:
  // Uses a new Layout unless given one.
  explicit Sketch(const Order& order, Layout* reused = nullptr);

  // The cells that show any of these roles.
  BitGrid cells(std::initializer_list<std::string_view> roles) const;
  BitGrid painted() const;
  // A glyph for each role, in the order of the layout's roles.
  std::string text(std::string_view glyphs = "0123456789") const;

  std::string refusal;
  std::vector<Box> slots;
  std::vector<std::pair<int, int>> links;

 private:
  bool is_filled(int role) const override;
  void fill(int role, const BitGrid& cells) override;
  void fill(int role, Box box) override;
  void add_slot(int role, Box frame) override;
  void link_slots(int first, int second) override { links.emplace_back(first, second); }
  // For layouts that name stamps, which are tested through definitions.
  void add_route(int, int, Point, Point) override {}
  void fill_as(int, int, const BitGrid&) override {}
  void add_figure(int, Point, Orientation, int, const BitGrid&) override {}
  std::int64_t weight_of(int) const override { return 0; }
  void find_tile(TileIndex, BitGrid&) override {}
  bool spend(std::int64_t work) override { return (order_.work -= work) >= 0; }

  Order order_;
  const LayoutInfo& info_;
  std::vector<BitGrid> shown_;  // for each role
};

// Of a grid's set cells, as a graph with orthogonal steps.
int count_regions(const BitGrid& cells);
std::int64_t count_cycles(const BitGrid& cells);
int count_neighbours(const BitGrid& cells, Point cell);

}  // namespace mapgen::test
