#include "layouts/wfc/wfc_collapse.hpp"

#include <algorithm>

#include "grid/fast_instructions.hpp"
#include "grid/grid_operations.hpp"
#include "grid/shape.hpp"
#include "map/value.hpp"

namespace mapgen {
namespace {

constexpr std::uint64_t nothing_to_choose = ~std::uint64_t{0};
constexpr int patch_side = 8;
constexpr Size district_size{64, 16};

// A rank is these, from its top bits down: district, windows left, chance, place in the district.
constexpr int district_shift = 43;
constexpr int count_shift = 30;
constexpr int chance_shift = 10;

}  // namespace

void Collapse::reset(const SampleWindows& windows, const BitGrid& shape) {
  windows_ = &windows;
  shape_ = &shape;
  corners_ = shape;
  keep_corners(corners_, {windows.side(), windows.side()});
  wave_.reset(windows, corners_);
  symbols_.assign(shape.size().area(), Pattern::blank);
}

void Collapse::require(Point cell, std::span<const int> symbols) {
  wave_.require(cell, symbols);
  symbols_[cell.y * shape_->width() + cell.x] = symbols.front();
}

Collapse::Result Collapse::run(std::uint64_t stream,
                               const std::function<bool(std::int64_t)>& spend) {
  const bool is_possible = wave_.propagate_requirements();
  if (!spend(wave_.take_work())) return Result::out_of_work;
  if (!is_possible) return Result::impossible;

  Random random(stream);
  const std::uint64_t tie_stream = random.next();
  fixed_ranks_.resize(wave_.place_count());
  ranks_.assign(2 * std::size_t(wave_.place_count()), nothing_to_choose);
  times_cleared_.assign(
      std::size_t(shape_->width() / patch_side + 1) * (shape_->height() / patch_side + 1), 0);
  decided_.assign(wave_.place_count(), -1);
  uses_.assign(windows_->count(), 0);
  all_uses_ = 0;
  const int across = shape_->width() / district_size.width + 1;
  corners_.for_each([&](Point corner) {
    const int place = wave_.place_at(corner);
    const std::uint64_t district =
        corner.y / district_size.height * across + corner.x / district_size.width;
    const int inside =
        corner.y % district_size.height * district_size.width + corner.x % district_size.width;
    const std::uint64_t chance = scramble(tie_stream + place) >> (64 - count_shift + chance_shift);
    fixed_ranks_[place] = (district << district_shift) | (chance << chance_shift) | inside;
    rank(place);
  });
  while (ranks_[1] != nothing_to_choose) {
    const auto district = static_cast<int>(ranks_[1] >> district_shift);
    const auto inside = static_cast<int>(ranks_[1] & low_bits(chance_shift));
    const int place =
        wave_.place_at({district % across * district_size.width + inside % district_size.width,
                        district / across * district_size.height + inside / district_size.width});
    const int window = draw_window(wave_.windows_at(place), random);
    if (!wave_.choose(place, window) && !wave_.forbid(place, window)) clear_around(place);
    with_fast_popcount([&] {
      for (const int changed : wave_.changed()) rank(changed);
    });
    if (!spend(1 + wave_.take_work())) return Result::out_of_work;
  }

  read_symbols();
  std::int64_t guesses = 0;
  shape_->for_each([&](Point cell) {
    if (symbols_[cell.y * shape_->width() + cell.x] != Pattern::blank) return;
    guess_symbol(cell, random);
    ++guesses;
  });
  return spend(guesses * windows_->words()) ? Result::filled : Result::out_of_work;
}

void Collapse::rank(int place) {
  std::uint64_t count = 0;
  const Word* set = wave_.windows_at(place);
  for (int word = 0; word < windows_->words(); ++word) count += std::popcount(set[word]);
  const auto count_use = [&](int change) {
    uses_[decided_[place]] += change;
    all_uses_ += change;
  };
  if (decided_[place] >= 0) count_use(-1);
  decided_[place] = -1;
  if (count == 1) {
    for_each_member(set, windows_->words(), [&](int window) { decided_[place] = window; });
    count_use(1);
  }

  std::uint64_t best =
      count == 1 ? nothing_to_choose : fixed_ranks_[place] | (count << count_shift);
  for (std::size_t node = wave_.place_count() + place; node > 0 && ranks_[node] != best;
       node /= 2) {
    ranks_[node] = best;
    best = std::min(best, ranks_[node ^ 1]);
  }
}

// Most windows are forced by their neighbours and never drawn, so drawing by the sample's weights
// alone drifts from them. A window that lags behind its share is favoured, up to 64 times.
std::int64_t Collapse::weight_now(int window) const {
  const std::int64_t weight = windows_->weight(window);
  const std::int64_t total = windows_->total_weight();
  const std::int64_t lag = std::clamp<std::int64_t>(
      64 * (all_uses_ * weight + 2 * total) / ((uses_[window] + 2) * total), 8, 512);
  return weight * lag * lag;
}

int Collapse::draw_window(const Word* set, Random& random) const {
  std::int64_t total = 0;
  for_each_member(set, windows_->words(), [&](int window) { total += weight_now(window); });
  std::int64_t left = draw_rank(total, random);
  int drawn = 0;
  for_each_member(set, windows_->words(), [&](int window) {
    if (left < 0) return;
    drawn = window;
    left -= weight_now(window);
  });
  return drawn;
}

void Collapse::clear_around(int place) {
  const Point corner = wave_.corner_of(place);
  const int patch =
      corner.y / patch_side * (shape_->width() / patch_side + 1) + corner.x / patch_side;
  const int earlier = times_cleared_[patch]++;
  wave_.clear(Box::at(corner).grown(2 * (windows_->side() + 1 + earlier)));
}

void Collapse::read_symbols() {
  const int side = windows_->side();
  corners_.for_each([&](Point corner) {
    for_each_member(wave_.windows_at(wave_.place_at(corner)), windows_->words(), [&](int window) {
      // The window to its left has given all but its last column.
      const int first = corners_.has(corner + steps[west]) ? side - 1 : 0;
      for (int y = 0; y < side; ++y) {
        for (int x = first; x < side; ++x) {
          symbols_[(corner.y + y) * shape_->width() + corner.x + x] =
              windows_->symbol(window, {x, y});
        }
      }
    });
  });
}

// Where the shape is too thin for a window: the middle of one that agrees with what it can.
void Collapse::guess_symbol(Point cell, Random& random) {
  const int side = windows_->side();
  const int words = windows_->words();
  const Point middle{side / 2, side / 2};
  fitting_.resize(words);
  fill_members(fitting_.data(), windows_->count());
  for (const Point step : steps) {
    if (!shape_->has(cell + step) || !Box::of({side, side}).contains(middle + step)) continue;
    const int symbol = symbols_[(cell.y + step.y) * shape_->width() + cell.x + step.x];
    if (symbol == Pattern::blank) continue;
    const Word* agreeing = windows_->showing(symbol, middle + step);
    if (share_member(fitting_.data(), agreeing, words))
      keep_members(fitting_.data(), agreeing, words);
  }
  symbols_[cell.y * shape_->width() + cell.x] =
      windows_->symbol(draw_window(fitting_.data(), random), middle);
}

}  // namespace mapgen
