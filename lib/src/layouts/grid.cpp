// Rows and columns of equal slots, as Rogue divides its levels.
#include "base/limits.hpp"
#include "layouts/algorithms.hpp"

namespace mapgen::grid_layout {
namespace {

enum Setting : std::uint8_t { columns, rows, gap };
constexpr std::array<SettingInfo, 3> settings = {{
    {"columns", SettingInfo::Form::number, 3, 1, limits::map_side, "slots across"},
    {"rows", SettingInfo::Form::number, 3, 1, limits::map_side, "slots down"},
    {"gap", SettingInfo::Form::number, 0, -1, limits::map_side,
     "cells between slots; with -1 they share walls"},
}};

enum Role : std::uint8_t { room };
constexpr std::array<std::string_view, 1> roles = {"room"};

// One side of the box, cut into parts that differ by at most one cell.
struct Division {
  std::int64_t length;
  std::int64_t parts;
  std::int64_t between;

  int start(int part) const { return static_cast<int>((length + between) * part / parts); }
  int extent(int part) const { return start(part + 1) - start(part) - static_cast<int>(between); }
  int smallest() const { return extent(0); }
};

Division across(SettingValues values, Size size) {
  return {size.width, values[columns], values[gap]};
}
Division down(SettingValues values, Size size) { return {size.height, values[rows], values[gap]}; }

std::string why_too_crowded(Division side, const std::string& parts, const std::string& dimension) {
  // A slot that overlaps the next needs a cell of its own too.
  const int least = side.between < 0 ? 2 : 1;
  if (side.smallest() >= least) return "";
  const std::int64_t needed = side.parts * (side.between + least) - side.between;
  const std::int64_t most = (side.length + side.between) / (side.between + least);
  return std::to_string(side.parts) + " " + parts + " with a gap of " +
         std::to_string(side.between) + " need a " + dimension + " of " + std::to_string(needed) +
         ", and this is " + std::to_string(side.length) + ": enlarge it, or set " + parts +
         " to at most " + std::to_string(most);
}

std::string refusal(SettingValues values, Size size) {
  const std::string too_narrow = why_too_crowded(across(values, size), "columns", "width");
  return too_narrow.empty() ? why_too_crowded(down(values, size), "rows", "height") : too_narrow;
}

Size slot_size(SettingValues values, Size size) {
  return {across(values, size).smallest(), down(values, size).smallest()};
}

class Grid : public Layout {
 public:
  std::string run(const LayoutInput& input, Canvas& canvas) override {
    const Division x = across(input.settings, input.size);
    const Division y = down(input.settings, input.size);
    const int row_length = static_cast<int>(x.parts);
    int slot = 0;
    for (int row = 0; row < y.parts && canvas.spend(row_length); ++row) {
      Box frame = {0, y.start(row), 0, y.extent(row)};
      for (int column = 0; column < row_length; ++column, ++slot) {
        const int next = x.start(column + 1);
        frame.width = next - frame.x - static_cast<int>(x.between);
        canvas.add_slot(room, frame);
        frame.x = next;
        if (column > 0) canvas.link_slots(slot - 1, slot);
        if (row > 0) canvas.link_slots(slot - row_length, slot);
      }
    }
    return "";
  }
};

}  // namespace

LayoutInfo info() {
  return {.name = "grid",
          .summary = "rows and columns of equal slots",
          .settings = settings,
          .roles = roles,
          .make = make_layout<Grid>,
          .refusal = refusal,
          .slot_size = slot_size};
}

}  // namespace mapgen::grid_layout
