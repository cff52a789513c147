// Drawn rooms in rows and columns, chosen and turned so that their exits meet.
#include <algorithm>

#include "grid/regions.hpp"
#include "layouts/algorithms.hpp"
#include "layouts/jigsaw/jigsaw_chooser.hpp"

namespace mapgen::jigsaw_layout {
namespace {

constexpr int most_in_row = 256;

enum Setting : std::uint8_t { piece, ends, columns, rows, gap, fill, loops, heading };
using Heading = JigsawChooser::Heading;
constexpr std::array<std::string_view, 3> headings = {"any", "east", "south"};
constexpr std::array<SettingInfo, 8> settings = {{
    {"piece", SettingInfo::Form::choice, 0, 0, 0, "a stamp, or a one_of of stamps of one size"},
    {"ends", SettingInfo::Form::choices, 0, 0, 0, "pieces that are used once, at dead ends"},
    {"columns", SettingInfo::Form::number, 4, 1, most_in_row, "slots across"},
    {"rows", SettingInfo::Form::number, 4, 1, most_in_row, "slots down"},
    {"gap", SettingInfo::Form::number, 0, -1, 1000, "cells between slots; at -1 they share a wall"},
    {"fill", SettingInfo::Form::percent, 100, 0, 100, "the share of slots that get a piece"},
    {"loops", SettingInfo::Form::number, 0, 0, most_in_row* most_in_row, "joins beyond a tree"},
    {"heading", SettingInfo::Form::word, 0, 0, 2, "from the first end to the second", headings},
}};

enum Role : std::uint8_t { seal, passage };
constexpr std::array<std::string_view, 2> roles = {"seal", "passage"};
constexpr std::array<std::string_view, 2> fillers = {"wall", "passage"};

Size slots_of(SettingValues values) {
  return {static_cast<int>(values[columns]), static_cast<int>(values[rows])};
}

Size size_from_figure(SettingValues values, Size figure) {
  const auto between = static_cast<int>(values[gap]);
  const Size slots = slots_of(values);
  return {slots.width * (figure.width + between) - between,
          slots.height * (figure.height + between) - between};
}

int count_filled(SettingValues values, const BitGrid& usable) {
  return static_cast<int>(std::max<std::int64_t>(usable.count() * values[fill] / 100, 1));
}

// A course from left to right has sky above it and pits below.
bool is_course(SettingValues values) {
  return values[rows] == 1 && Heading(values[heading]) == Heading::east;
}

struct Pieces final : LayoutModel {
  explicit Pieces(const std::vector<JigsawPieces::Piece>& drawn) : pieces(drawn) {}

  std::unique_ptr<Layout> make() const override;
  std::string advice() const override {
    return "its pieces fit together too seldom: give them more exits or flags ROTATE|MIRROR, or "
           "lower 'fill', 'loops' or the number of 'ends'";
  }
  std::string refusal(SettingValues values, Size size) const override {
    const Size needed = size_from_figure(values, pieces.size());
    if (needed.width <= size.width && needed.height <= size.height) return "";
    return size_text(slots_of(values)) + " pieces of " + size_text(pieces.size()) + " need " +
           size_text(needed) + ", and this is " + size_text(size) +
           ": leave its size out, or lower 'columns' and 'rows'";
  }

  JigsawPieces pieces;
  std::vector<std::string> names;  // of each piece
};

class Jigsaw : public Layout {
 public:
  explicit Jigsaw(const Pieces& model) : model_(model), pieces_(model.pieces) {}

  std::string run(const LayoutInput& input, Canvas& canvas) override {
    const SettingValues values = input.settings;
    if (!canvas.is_filled(seal)) return "nothing fills its role 'seal': name a tile for it";
    if (values[gap] > 0 && !canvas.is_filled(passage)) {
      return "nothing fills its role 'passage', which crosses the gap: name a tile for it";
    }
    const Size whole = size_from_figure(values, pieces_.size());
    corner_ = {(input.size.width - whole.width) / 2, (input.size.height - whole.height) / 2};
    gap_ = static_cast<int>(values[gap]);
    find_usable(input);
    if (!usable_.any()) return "no slot lies wholly in its shape: make it larger";

    weights_.clear();
    cards_.clear();
    for (int figure = 0; figure < std::ssize(model_.names); ++figure) {
      weights_.push_back(canvas.weight_of(figure));
      cards_.push_back(canvas.card_of(figure));
    }
    if (std::ranges::all_of(cards_, [](Canvas::Card card) { return card.deck < 0; }))
      cards_.clear();
    is_course_ = is_course(values);
    const JigsawChooser::Request request{pieces_,
                                         weights_,
                                         usable_,
                                         count_filled(values, usable_),
                                         static_cast<int>(values[loops]),
                                         Heading(values[heading]),
                                         is_course_,
                                         cards_};
    Random random(input.stream);
    const JigsawChooser::Result result =
        chooser_.choose(request, random, [&](std::int64_t work) { return canvas.spend(work); });
    if (result != JigsawChooser::Result::chosen)
      return explain_failure(result, request, model_.names);
    place_pieces(canvas);
    add_joins(input.size, canvas);
    return "";
  }

 private:
  Point corner_of(int slot) const {
    return corner_ + Point{slot % usable_.width() * (pieces_.size().width + gap_),
                           slot / usable_.width() * (pieces_.size().height + gap_)};
  }

  // The largest group of slots that lie in the shape, with the gaps between them.
  void find_usable(const LayoutInput& input) {
    usable_.reset(slots_of(input.settings), true);
    if (input.shape == nullptr) return;
    const int width = usable_.width();
    const auto count = static_cast<int>(usable_.size().area());
    const auto lies_inside = [&](int slot) {
      const Box box = Box::of(pieces_.size()).moved(corner_of(slot));
      const Box whole = Box::of(size_from_figure(input.settings, pieces_.size())).moved(corner_);
      return input.shape->all(box.grown((gap_ + 1) / 2).clipped(whole));
    };
    for (int slot = 0; slot < count; ++slot) {
      if (!lies_inside(slot)) usable_.clear({slot % width, slot / width});
    }
    groups_.label(usable_);
    const int largest = groups_.largest();
    for (const Run& run : groups_.runs()) usable_.fill(run.box(), run.region == largest);
  }

  template <typename Visit>
  void for_each_opening(int slot, Direction side, Visit visit) const {
    if (!has_side(chooser_.board().joins(slot), side)) return;
    pieces_.for_each_opening(
        chooser_.form_at(slot), side, chooser_.form_at(chooser_.board().beside(slot, side)),
        [&](int first, int end) {
          visit(Box::between(pieces_.cell_on(side, first), pieces_.cell_on(side, end - 1)));
        });
  }

  // Unseals a piece's top and bottom rows, but for the corners at either end of the course.
  void open_top_and_bottom(Sides joins) {
    const int left = has_side(joins, west) ? 0 : 1;
    const int right = sealed_.width() - (has_side(joins, east) ? 0 : 1);
    for (const int y : {0, sealed_.height() - 1}) sealed_.fill({left, y, right - left, 1}, false);
  }

  void place_pieces(Canvas& canvas) {
    numbers_.assign(usable_.size().area(), -1);
    int placed = 0;
    for (int slot = 0; slot < std::ssize(numbers_); ++slot) {
      if (chooser_.form_at(slot) < 0) continue;
      const JigsawPieces::Form& form = pieces_.forms()[chooser_.form_at(slot)];
      sealed_ = form.exit_cells;
      for (const Direction side : {north, east, south, west}) {
        for_each_opening(slot, side, [&](Box opening) { sealed_.fill(opening, false); });
      }
      if (is_course_) open_top_and_bottom(chooser_.board().joins(slot));
      canvas.add_figure(form.piece, corner_of(slot), form.orientation, seal, sealed_);
      numbers_[slot] = placed++;
    }
  }

  void add_joins(Size size, Canvas& canvas) {
    passages_.reset(size);
    for (int slot = 0; slot < std::ssize(numbers_); ++slot) {
      for (const Direction side : {east, south}) {
        bool is_listed = false;
        for_each_opening(slot, side, [&](Box opening) {
          opening = opening.moved(corner_of(slot));
          const Point step = steps[side];
          if (gap_ > 0) passages_.fill(opening.moved(step).joined(opening.moved(step * gap_)));
          if (std::exchange(is_listed, true)) return;
          const int other = numbers_[chooser_.board().beside(slot, side)];
          canvas.link_slots(numbers_[slot], other);
          canvas.add_route(numbers_[slot], other, opening.centre(),
                           opening.centre() + step * (gap_ + 1));
        });
      }
    }
    canvas.fill(passage, passages_);
  }

  const Pieces& model_;
  const JigsawPieces& pieces_;
  JigsawChooser chooser_;
  Point corner_;
  int gap_ = 0;
  bool is_course_ = false;
  BitGrid usable_;
  BitGrid sealed_;
  BitGrid passages_;
  Regions groups_;
  std::vector<std::int64_t> weights_;
  std::vector<Canvas::Card> cards_;
  std::vector<int> numbers_;  // for each slot, its number on the canvas, or -1
};

std::unique_ptr<Layout> Pieces::make() const { return std::make_unique<Jigsaw>(*this); }

// Gives "", or why the figure cannot be a piece.
std::string read_piece(const Figure& figure, std::span<const Tile> tiles, BitGrid& walkable) {
  walkable.reset(figure.pattern.size);
  std::string fault;
  figure.pattern.for_each([&](Point cell, int symbol) {
    if (symbol == Pattern::blank) return;
    const std::vector<TileIndex>& shown = figure.tiles[symbol];
    const auto open =
        std::ranges::count_if(shown, [&](int tile) { return tiles[tile].walkable(); });
    if (open == std::ssize(shown)) walkable.set(cell);
    if (open == 0 || walkable.box().grown(-1).contains(cell)) return;
    if (open < std::ssize(shown)) {
      fault = "a cell that is only sometimes walkable on its outline, at " + point_text(cell);
    } else if (std::ranges::any_of(shown, [&](int tile) { return tiles[tile].is_thing; })) {
      fault = "a thing on its outline, at " + point_text(cell) + ", where it could not be sealed";
    }
  });
  return fault;
}

Preparation prepare(const LayoutSources& sources) {
  const Figure& first = sources.figures.front();
  if (std::ssize(sources.figures) > JigsawPieces::most) {
    return {nullptr, "this jigsaw is past the limit of 512 pieces"};
  }
  std::vector<JigsawPieces::Piece> drawn;
  std::vector<std::int64_t> weights;
  for (const Figure& figure : sources.figures) {
    const Size size = figure.pattern.size;
    if (size != first.pattern.size || std::min(size.width, size.height) < 3) {
      return {
          nullptr,
          "the piece " + figure.name + " is " + size_text(size) +
              (&figure == &first ? ""
                                 : ", and " + first.name + " is " + size_text(first.pattern.size)),
          "the pieces of a jigsaw have one size, of at least 3x3"};
    }
    drawn.push_back({{}, figure.orientations, figure.setting == ends ? figure.entry + 1 : 0});
    weights.push_back(figure.can_be_picked ? 1 : 0);
    const std::string fault = read_piece(figure, sources.tiles, drawn.back().walkable);
    if (!fault.empty()) {
      return {nullptr, "the piece " + figure.name + " has " + fault, "move it inside"};
    }
  }
  auto model = std::make_shared<Pieces>(drawn);
  for (const Figure& figure : sources.figures) model->names.push_back(figure.name);
  const auto way = Heading(sources.settings[heading]);
  if (way != Heading::any && model->pieces.end_count() == 0 && !is_course(sources.settings)) {
    return {nullptr, "'heading' has no effect here", "it says where the first two 'ends' lie"};
  }
  if (!sources.are_settings_known) return {model};

  // Deciding whether a set can work is as hard as solving the jigsaw, so one solution is tried for.
  const BitGrid usable(slots_of(sources.settings), true);
  const JigsawChooser::Request request{model->pieces,
                                       weights,
                                       usable,
                                       count_filled(sources.settings, usable),
                                       0,
                                       way,
                                       is_course(sources.settings)};
  Random random(0);
  std::int64_t work_left = 20'000'000;
  const JigsawChooser::Result result = JigsawChooser().choose(
      request, random, [&](std::int64_t work) { return (work_left -= work) > 0; });
  if (result == JigsawChooser::Result::chosen) return {model};
  return {nullptr, "these pieces cannot make this jigsaw",
          explain_failure(result, request, model->names)};
}

}  // namespace

LayoutInfo info() {
  return {.name = "jigsaw",
          .summary = "drawn rooms in rows and columns, whose exits meet",
          .settings = settings,
          .roles = roles,
          .fillers = fillers,
          .prepare = prepare,
          .size_from_figure = size_from_figure};
}

}  // namespace mapgen::jigsaw_layout
