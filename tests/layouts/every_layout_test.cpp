// What holds for every row of the table that needs no stamps, whatever it draws.
#include <doctest/doctest.h>

#include "layouts/sketch.hpp"

namespace mapgen::test {
namespace {

constexpr auto sizes = std::to_array<Size>({{1, 1},
                                            {2, 2},
                                            {1, 9},
                                            {9, 1},
                                            {3, 3},
                                            {4, 4},
                                            {3, 10},
                                            {7, 5},
                                            {22, 24},
                                            {28, 31},
                                            {63, 25},
                                            {64, 26},
                                            {65, 27},
                                            {66, 4},
                                            {80, 24},
                                            {127, 9},
                                            {128, 24},
                                            {129, 7}});

// Even seeds keep the standard settings; odd ones draw them from the low end of what is allowed.
Order order_for(const LayoutInfo& info, Size size, int seed) {
  Order order = {info.name, size, {}, static_cast<std::uint64_t>(seed)};
  Random random(seed);
  for (const SettingInfo& setting : info.settings) {
    const std::int64_t most = setting.form == SettingInfo::Form::number
                                  ? std::min(setting.most, setting.least + 4)
                                  : setting.most;
    const std::int64_t drawn = setting.least + random.below(most - setting.least + 1);
    if (seed % 2 == 1) order.settings[setting.name] = drawn;
  }
  return order;
}

// Gives whether the layout accepted the order.
bool check_order(const Order& order, Layout& reused) {
  const Sketch sketch(order);
  const Sketch again(order, &reused);
  CHECK(again.refusal == sketch.refusal);
  CHECK(again.text() == sketch.text());
  CHECK(again.slots == sketch.slots);
  CHECK(again.links == sketch.links);
  BitGrid painted = sketch.painted();
  const bool drew = painted.any() || !sketch.slots.empty();
  CHECK(drew == sketch.refusal.empty());
  if (order.shape != nullptr) {
    painted.remove(*order.shape);
    CHECK_FALSE(painted.any());
  }
  return drew;
}

TEST_CASE("every layout keeps inside its shape or refuses, and remembers nothing") {
  for (const LayoutInfo& info : layout_table()) {
    if (info.make == nullptr) continue;
    CAPTURE(std::string(info.name));
    const std::unique_ptr<Layout> reused = info.make();
    int accepted = 0;
    for (const Size size : sizes) {
      const BitGrid circle = ellipse(size);
      for (int seed = 0; seed < 12; ++seed) {
        INFO(size.width, "x", size.height, " seed ", seed);
        Order order = order_for(info, size, seed);
        accepted += check_order(order, *reused) ? 1 : 0;
        order.shape = &circle;
        check_order(order, *reused);
      }
    }
    CHECK(accepted >= 12);
  }
}

TEST_CASE("a shape that fills the box is the same as none") {
  const BitGrid whole({80, 24}, true);
  for (const LayoutInfo& info : layout_table()) {
    if (info.make == nullptr) continue;
    Order order = {info.name, whole.size()};
    const std::string expected = Sketch(order).text();
    order.shape = &whole;
    CHECK(Sketch(order).text() == expected);
  }
}

TEST_CASE("every layout is described, with standard settings inside their bounds") {
  for (const LayoutInfo& info : layout_table()) {
    CHECK_FALSE(info.summary.empty());
    for (const SettingInfo& setting : info.settings) {
      CHECK_FALSE(setting.summary.empty());
      CHECK(std::clamp(setting.standard, setting.least, setting.most) == setting.standard);
    }
  }
}

TEST_CASE("a layout stops when its work runs out") {
  for (Order order :
       {Order{"grid", {200, 200}, {{"columns", 100}, {"rows", 100}}},
        Order{"bsp", {200, 200}, {{"depth", 20}}}, Order{"maze", {201, 201}, {{"algorithm", 3}}},
        Order{"cave", {200, 200}, {{"steps", 1000}}}, Order{"walk", {200, 200}},
        Order{"pacman", {200, 200}}}) {
    order.work = 100;
    const Sketch sketch(order);
    CHECK_FALSE(sketch.painted().any());
    CHECK(sketch.slots.size() <= 101);
  }
}

}  // namespace
}  // namespace mapgen::test
