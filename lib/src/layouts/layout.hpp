#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "grid/bit_grid.hpp"
#include "grid/random.hpp"

namespace mapgen {

// Where a layout hands its cells. Coordinates count from the corner of the layout's box, and a role
// is a position in LayoutInfo::roles. Each call makes one structure, and paints over earlier ones.
class Canvas {
 public:
  virtual ~Canvas() = default;

  // Whether a structure fills the role. Cells handed to any other role are left alone.
  virtual bool is_filled(int role) const = 0;
  // `cells` has the size of the layout's box, and is copied.
  virtual void fill(int role, const BitGrid& cells) = 0;
  virtual void fill(int role, Box box) = 0;

  // Places the role's structure in `frame`. Slots are numbered from 0, in the order given. In a
  // slot that the shape cuts, the structure keeps inside the shape or is left out.
  virtual void add_slot(int role, Box frame) = 0;
  // Tells `connect` that two slots share a side.
  virtual void link_slots(int first, int second) = 0;

  // Counts steps towards the seed's limit, beyond the few for each cell that every layout is
  // charged. Once it gives false, the layout returns.
  virtual bool spend(std::int64_t work) = 0;
};

// A number for each of LayoutInfo::settings.
using SettingValues = std::span<const std::int64_t>;

struct LayoutInput {
  Size size;
  const BitGrid* shape = nullptr;  // of that size; null for the whole box
  const BitGrid* walls =
      nullptr;  // cells of the box that show walls; null unless reads_walls and shape
  SettingValues settings;
  std::uint64_t stream = 0;    // of this copy's random stream
  std::uint64_t map_seed = 0;  // for a layout that reproduces another program's dice
};

// An algorithm and its buffers. One is reused for seed after seed, and keeps nothing between them.
class Layout {
 public:
  virtual ~Layout() = default;
  // Called only with settings within their bounds, and a size that LayoutInfo::refusal accepts.
  // Gives "", or why this shape cannot be laid out and what would work.
  virtual std::string run(const LayoutInput& input, Canvas& canvas) = 0;
};

struct SettingInfo {
  enum class Form : std::uint8_t {
    number,
    percent,
    word,  // its number is its position in `words`
    text,  // its number comes from `parse`
  };

  std::string_view name;
  Form form = Form::number;
  std::int64_t standard = 0;  // when the definition gives none
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::string_view summary;  // for text, it also tells the user the form that was expected
  std::span<const std::string_view> words;
  std::optional<std::int64_t> (*parse)(std::string_view text) = nullptr;
};

struct LayoutInfo {
  std::string_view name;
  std::string_view summary;
  std::span<const SettingInfo> settings;
  std::span<const std::string_view> roles;
  std::unique_ptr<Layout> (*make)() = nullptr;

  // Optional. Gives "", or why the settings cannot work in a box of this size and what would.
  std::string (*refusal)(SettingValues settings, Size size) = nullptr;
  // For a layout with slots: a structure larger than this cannot fit in all of them.
  Size (*slot_size)(SettingValues settings, Size size) = nullptr;
  // Optional. The size of a structure with this layout that gives none itself.
  std::optional<Size> standard_size;
  bool reads_walls = false;
};

std::span<const LayoutInfo> layout_table();

}  // namespace mapgen
