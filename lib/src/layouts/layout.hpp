// What a layout is: an algorithm that works inside a shape, and a row of a table that describes it.
//
// The row names the layout's settings and roles, and the checker reads a `layout` block by it. For
// each copy, the generator calls Layout::run with the numbers that it drew, and the layout hands
// cells back through a Canvas. So a layout knows nothing of structures, strokes or blame.
//
// A setting can also name stamps or tiles. Such a layout has a `prepare` function, which is given
// them as plain data once, at load, and makes a LayoutModel: all that can be worked out before a
// seed is known, shared by every thread.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/bit_grid.hpp"
#include "grid/random.hpp"
#include "map/pattern.hpp"
#include "map/tile.hpp"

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

  // Lists a straight route between two slots.
  virtual void add_route(int first, int second, Point from, Point to) = 0;

  // A figure, which is a stamp that a setting names, is a position in LayoutSources::figures. This
  // makes what one of its characters stands for, in these cells.
  virtual void fill_as(int figure, int symbol, const BitGrid& cells) = 0;
  // Places the figure's structure in a slot of its own size. The role covers some cells of it,
  // after its stamp and before its relations.
  virtual void add_figure(int figure, Point corner, Orientation orientation, int role,
                          const BitGrid& covered) = 0;
  // How likely its one_of is to pick the figure, in proportion to the others; at most 2^30.
  virtual std::int64_t weight_of(int figure) const = 0;
  // For a figure of a one_of with the flag DEAL. add_figure() deals it.
  struct Card {
    int deck = -1;  // the same for all cards of a deck; -1 for any other figure
    int times_dealt = 0;
  };
  virtual Card card_of(int /*figure*/) { return {}; }

  // Makes `cells` those of the layout's box that show the tile.
  virtual void find_tile(TileIndex tile, BitGrid& cells) = 0;

  // Counts steps towards the seed's limit, beyond the few for each cell that every layout is
  // charged. Once it gives false, the layout returns.
  virtual bool spend(std::int64_t work) = 0;
};

// A number for each of LayoutInfo::settings.
using SettingValues = std::span<const std::int64_t>;

struct LayoutInput {
  Size size;
  const BitGrid* shape = nullptr;  // of that size; null for the whole box
  const BitGrid* walls = nullptr;  // what shows walls; only with `shape` and reads_walls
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

// A stamp that a setting names, itself or as an option of a one_of.
struct Figure {
  int setting = 0;
  int entry = 0;     // which of the setting's names
  std::string name;  // in quotes
  Pattern pattern;
  Orientations orientations;
  std::vector<std::vector<TileIndex>>
      tiles;                  // the tiles that each symbol can show; void if no tile
  bool can_be_picked = true;  // false if its weight is always 0
};

struct LayoutSources {
  std::span<const Tile> tiles;
  std::vector<Figure> figures;                      // in the order of their settings
  std::vector<std::vector<TileIndex>> tiles_named;  // for each setting
  std::vector<std::int64_t> settings;               // the highest that each can be
  bool are_settings_known = true;                   // false if one comes from a drawn param
};

class LayoutModel {
 public:
  virtual ~LayoutModel() = default;
  // The model must outlive it.
  virtual std::unique_ptr<Layout> make() const = 0;
  // As LayoutInfo::refusal.
  virtual std::string refusal(SettingValues /*settings*/, Size /*size*/) const { return ""; }
  // What to change when it runs out of work.
  virtual std::string advice() const = 0;
};

// A model, or else why there can be none.
struct Preparation {
  std::shared_ptr<const LayoutModel> model;
  std::string error;
  std::string hint;
};

struct SettingInfo {
  enum class Form : std::uint8_t {
    number,
    percent,
    word,  // its number is its position in `words`
    text,  // its number comes from `parse`
    // These name structures, and their number is 0.
    stamp,    // one, which has a stamp
    choice,   // one stamp, or a one_of of them
    choices,  // a list of such, which may be left out
    tiles,    // a list, which may be left out
  };

  std::string_view name;
  Form form = Form::number;
  std::int64_t standard = 0;  // when the definition gives none
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::string_view summary;  // for text, it also tells the user the form that was expected
  std::span<const std::string_view> words;
  std::optional<std::int64_t> (*parse)(std::string_view text) = nullptr;
  bool is_fixed = false;  // `prepare` depends on it, so it cannot be drawn

  bool names_structures() const { return form >= Form::stamp; }
};

struct LayoutInfo {
  std::string_view name;
  std::string_view summary;
  std::span<const SettingInfo> settings;
  std::span<const std::string_view> roles;
  // Optional. The structure that fills each role unless another is named; else the role's own name.
  std::span<const std::string_view> fillers;
  std::unique_ptr<Layout> (*make)() = nullptr;
  // In place of `make`.
  Preparation (*prepare)(const LayoutSources& sources) = nullptr;

  // Optional. Gives "", or why the settings cannot work in a box of this size and what would.
  std::string (*refusal)(SettingValues settings, Size size) = nullptr;
  // For a layout with slots: a structure larger than this cannot fit in all of them.
  Size (*slot_size)(SettingValues settings, Size size) = nullptr;
  // Optional. The size of a structure with this layout that gives none itself.
  std::optional<Size> standard_size;
  // The same, for a layout whose size follows from that of its first figure.
  Size (*size_from_figure)(SettingValues settings, Size figure) = nullptr;
  bool reads_walls = false;
  // It looks right when cropped, so under `symmetry` it is made whole and one half is mirrored.
  bool may_be_cut = false;
  bool is_graph = false;  // it has neither `make` nor `prepare`: see graph/graph.cpp
};

std::span<const LayoutInfo> layout_table();

}  // namespace mapgen
