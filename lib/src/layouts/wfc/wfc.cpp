// Wave function collapse: fills a shape in the manner of a drawn sample.
#include <algorithm>

#include "layouts/algorithms.hpp"
#include "layouts/shapes.hpp"
#include "layouts/wfc/wfc_collapse.hpp"

namespace mapgen::wfc_layout {
namespace {

enum Setting : std::uint8_t { sample, window, keep };
constexpr std::array<SettingInfo, 3> settings = {{
    {"sample", SettingInfo::Form::stamp, 0, 0, 0, "the stamp to imitate"},
    {.name = "window",
     .standard = 3,
     .least = 1,
     .most = 8,
     .summary = "the side of the squares that are copied",
     .is_fixed = true},
    {"keep", SettingInfo::Form::tiles, 0, 0, 0, "tiles that stay, and that the rest fits round"},
}};

constexpr int most_sample_cells = 1 << 16;
constexpr int most_symbols = 256;
// In bits, one for each window at each cell. The collapse keeps up to three such arrays.
constexpr std::int64_t most_wave_bits = std::int64_t{1} << 31;

struct KeptTile {
  TileIndex tile = 0;
  std::vector<int> symbols;  // of the sample, that can show it
};

struct Sample final : LayoutModel {
  explicit Sample(SampleWindows squares) : windows(std::move(squares)) {}

  std::unique_ptr<Layout> make() const override;
  std::string advice() const override {
    return "the sample " + name +
           " fits together too seldom to fill this shape: " + (kept.empty() ? "" : "keep less, ") +
           "lower 'window', or draw more ways for its parts to meet";
  }

  SampleWindows windows;
  std::string name;
  std::vector<KeptTile> kept;
};

class Wfc : public Layout {
 public:
  explicit Wfc(const Sample& model) : sample_(model) {}

  std::string run(const LayoutInput& input, Canvas& canvas) override {
    const SampleWindows& windows = sample_.windows;
    const std::int64_t most_cells = most_wave_bits / 64 / windows.words();
    if (input.size.area() > most_cells) {
      return "with the " + std::to_string(windows.count()) + " windows of " + sample_.name +
             ", its box can have at most " + std::to_string(most_cells) + " cells";
    }
    if (!canvas.spend(input.size.area() * windows.words())) return "";
    start(input, canvas);
    const Collapse::Result result =
        collapse_.run(input.stream, [&](std::int64_t work) { return canvas.spend(work); });
    if (result == Collapse::Result::impossible) return why_impossible(input.size);
    if (result == Collapse::Result::filled) paint(canvas);
    return "";
  }

 private:
  void start(const LayoutInput& input, Canvas& canvas) {
    cells_.reset(input.size);
    find_rest(input, cells_, shape_);
    free_ = shape_;
    for (const KeptTile& kept : sample_.kept) {
      canvas.find_tile(kept.tile, cells_);
      free_.remove(cells_);
      if (kept.symbols.empty()) shape_.remove(cells_);
    }
    collapse_.reset(sample_.windows, shape_);
    for (const KeptTile& kept : sample_.kept) {
      canvas.find_tile(kept.tile, cells_);
      cells_.keep(shape_);
      cells_.for_each([&](Point cell) { collapse_.require(cell, kept.symbols); });
    }
  }

  std::string why_impossible(Size size) const {
    const std::string start = "the sample " + sample_.name + " cannot fill ";
    if (free_ == shape_) {
      return start + "this shape of " + size_text(size) +
             ": a space in a sample is in no window, so draw a tile there, or lower 'window'";
    }
    return start + "this shape round the tiles that it keeps: draw them in the sample as they " +
           "lie on the map, keep less, or lower 'window'";
  }

  void paint(Canvas& canvas) {
    shown_.resize(sample_.windows.symbol_count());
    for (BitGrid& cells : shown_) cells.reset(free_.size());
    const std::vector<int>& symbols = collapse_.symbols();
    free_.for_each([&](Point cell) { shown_[symbols[cell.y * free_.width() + cell.x]].set(cell); });
    for (int symbol = 0; symbol < std::ssize(shown_); ++symbol) {
      canvas.fill_as(0, symbol, shown_[symbol]);
    }
  }

  const Sample& sample_;
  Collapse collapse_;
  BitGrid shape_;  // without the kept tiles that the sample lacks
  BitGrid free_;   // without any that are kept
  BitGrid cells_;
  std::vector<BitGrid> shown_;  // for each symbol
};

std::unique_ptr<Layout> Sample::make() const { return std::make_unique<Wfc>(*this); }

Preparation prepare(const LayoutSources& sources) {
  const Figure& figure = sources.figures.front();
  const auto side = static_cast<int>(sources.settings[window]);
  if (figure.pattern.size.area() > most_sample_cells || std::ssize(figure.tiles) > most_symbols) {
    return {nullptr, "the sample " + figure.name + " is too large",
            "a sample has at most 65,536 cells and 256 different characters"};
  }
  std::optional<SampleWindows> windows =
      SampleWindows::of(figure.pattern, figure.orientations, side);
  if (!windows) {
    return {nullptr, "the sample " + figure.name + " is past the limit of 4,096 different windows",
            "lower 'window', draw less, or leave out ROTATE and MIRROR"};
  }
  if (windows->count() == 0) {
    return {nullptr,
            "the sample " + figure.name + " has no square of " + size_text({side, side}) +
                " without a space",
            "a space is outside a stamp: draw a tile there, or lower 'window'"};
  }
  auto model = std::make_shared<Sample>(std::move(*windows));
  model->name = figure.name;
  for (const TileIndex tile : sources.tiles_named[keep]) {
    KeptTile& kept = model->kept.emplace_back(KeptTile{tile});
    for (int symbol = 0; symbol < std::ssize(figure.tiles); ++symbol) {
      const auto is_it = [&](TileIndex drawn) {
        return sources.tiles[tile].answers_to(sources.tiles[drawn].name);
      };
      if (std::ranges::any_of(figure.tiles[symbol], is_it)) kept.symbols.push_back(symbol);
    }
  }
  return {model};
}

}  // namespace

LayoutInfo info() {
  return {.name = "wfc",
          .summary = "more of a drawn sample, by wave function collapse",
          .settings = settings,
          .prepare = prepare};
}

}  // namespace mapgen::wfc_layout
