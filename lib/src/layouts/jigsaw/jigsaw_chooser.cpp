#include "layouts/jigsaw/jigsaw_chooser.hpp"

#include <algorithm>

#include "grid/grid_operations.hpp"
#include "layouts/bit_sets.hpp"
#include "map/value.hpp"

namespace mapgen {

JigsawChooser::Result JigsawChooser::choose(const Request& request, Random& random,
                                            const std::function<bool(std::int64_t)>& spend) {
  request_ = &request;
  const JigsawPieces& pieces = request.pieces;
  const int words = pieces.words();
  const int all = pieces.end_count() + 1;
  groups_.assign(std::size_t(all + 1) * words, 0);
  for (int number = 0; number < all; ++number) {
    for_each_member(pieces.group(number), words, [&](int form) {
      if (request.weights[pieces.forms()[form].piece] == 0) return;
      add_member(&groups_[number * words], form);
      add_member(&groups_[all * words], form);
    });
  }
  scratch_.resize(words);
  tree_.clear();
  work_ = 0;
  board_.take_work();

  constexpr int most_rounds = 20'000;
  Result furthest = Result::no_tree;
  for (int round = 0; round < most_rounds; ++round) {
    Result result = Result::no_tree;
    if (grow_tree(round, random)) {
      forms_.assign(ranks_.size(), -1);
      cards_.assign(request.cards.begin(), request.cards.end());
      const auto draw = [&](Link link) { return draw_piece(link.slot, random); };
      result = !add_loops(random)                                       ? Result::few_dead_ends
               : place_ends(random) && std::ranges::all_of(tree_, draw) ? Result::chosen
                                                                        : Result::no_fit;
      tree_.clear();
    } else {
      prune_tree(random);
    }
    const bool may_go_on = spend(std::exchange(work_, 0) + board_.take_work());
    if (result == Result::chosen) return result;
    furthest = std::max(furthest, result);
    if (!may_go_on) break;
  }
  return furthest;
}

bool JigsawChooser::is_usable(int slot, int side) const {
  const int columns = request_->usable.width();
  return request_->usable.has(Point{slot % columns, slot / columns} + steps[side]);
}

void JigsawChooser::offer_sides(int slot, Random& random) {
  const std::size_t first = links_.size();
  for (const Direction side : {north, east, south, west}) {
    if (is_usable(slot, side) && ranks_[board_.beside(slot, side)] < 0) {
      links_.push_back({slot, side});
    }
  }
  random.shuffle(std::span(links_).subspan(first));
}

// Goes on from what is left of the last round's tree. Growing from the newest slot makes long ways,
// and from any other, branches; later rounds vary the mix, for sets that need more of one.
bool JigsawChooser::grow_tree(int round, Random& random) {
  const BitGrid& usable = request_->usable;
  board_.reset(request_->pieces, usable.size(), group(0));
  ranks_.assign(usable.size().area(), -1);
  links_.clear();
  if (tree_.empty()) {
    const Point root = nth_cell(usable, draw_rank(usable.count(), random));
    tree_.push_back({root.y * usable.width() + root.x, north});
  }
  for (int rank = 0; rank < std::ssize(tree_); ++rank) {
    ranks_[tree_[rank].slot] = rank;
    if (rank > 0) board_.join(tree_[rank].slot, tree_[rank].side);
  }
  for (const Link link : tree_) offer_sides(link.slot, random);

  const int newest_share = round < 16 ? 60 : std::array{0, 60, 100}[round % 3];
  while (std::ssize(tree_) < request_->count && !links_.empty()) {
    if (!random.percent(newest_share)) {
      std::swap(links_[draw_rank(std::ssize(links_), random)], links_.back());
    }
    const Link link = links_.back();
    links_.pop_back();
    const int slot = board_.beside(link.slot, link.side);
    if (ranks_[slot] >= 0 || !board_.join(link.slot, link.side)) continue;
    ranks_[slot] = static_cast<int>(tree_.size());
    tree_.push_back({slot, opposite(link.side)});
    offer_sides(slot, random);
  }
  work_ += 4 * std::ssize(ranks_);
  return std::ssize(tree_) == request_->count;
}

// Cuts off a branch beside each slot that the tree could not reach. Mostly that is the youngest,
// which is likely to be small, so that a large tree is mended and not grown all over again.
void JigsawChooser::prune_tree(Random& random) {
  const int columns = request_->usable.width();
  queue_.clear();
  request_->usable.for_each([&](Point cell) {
    const int slot = cell.y * columns + cell.x;
    if (ranks_[slot] >= 0) return;
    const bool is_any = random.percent(25);
    const int first = random.below(4);
    int cut = -1;
    for (int turn = 0; turn < 4 && (cut < 0 || !is_any); ++turn) {
      const int side = (first + turn) % 4;
      if (is_usable(slot, side)) cut = std::max(cut, ranks_[board_.beside(slot, side)]);
    }
    if (cut >= 0) queue_.push_back(tree_[cut].slot);
  });
  for (const int slot : queue_) ranks_[slot] = -1;
  for (const Link link : std::span(tree_).subspan(1)) {
    if (ranks_[board_.beside(link.slot, link.side)] < 0) ranks_[link.slot] = -1;
  }
  std::erase_if(tree_, [&](Link link) { return ranks_[link.slot] < 0; });
}

// False if the tree has too few dead ends. A loop never takes one that is needed.
bool JigsawChooser::add_loops(Random& random) {
  auto spare = std::ranges::count_if(tree_, [&](Link link) { return is_dead_end(link.slot); }) -
               request_->pieces.end_count();
  if (spare < 0) return false;
  links_.clear();
  for (const Link link : tree_) {
    for (const Direction side : {east, south}) {
      if (request_->loops > 0 && is_usable(link.slot, side) &&
          ranks_[board_.beside(link.slot, side)] >= 0 && !has_side(board_.joins(link.slot), side)) {
        links_.push_back({link.slot, side});
      }
    }
  }
  random.shuffle(std::span(links_));
  int wanted = request_->loops;
  for (const Link link : links_) {
    const int taken =
        int{is_dead_end(link.slot)} + int{is_dead_end(board_.beside(link.slot, link.side))};
    if (wanted == 0 || taken > spare || !board_.join(link.slot, link.side)) continue;
    spare -= taken;
    --wanted;
  }
  return true;
}

// Fills distances_, and gives the farthest dead end.
int JigsawChooser::walk_from(int slot) {
  distances_.assign(ranks_.size(), -1);
  distances_[slot] = 0;
  queue_.assign(1, slot);
  int farthest = slot;
  for (std::size_t next = 0; next < queue_.size(); ++next) {
    const int here = queue_[next];
    if (is_dead_end(here)) farthest = here;
    for (int side = 0; side < 4; ++side) {
      if (!has_side(board_.joins(here), side) || distances_[board_.beside(here, side)] >= 0)
        continue;
      distances_[board_.beside(here, side)] = distances_[here] + 1;
      queue_.push_back(board_.beside(here, side));
    }
  }
  work_ += std::ssize(ranks_);
  return farthest;
}

// The two dead ends that are farthest apart. Two breadth-first searches find them in a tree. With
// loops there may be a farther pair, but one of it must lie more than half that distance from the
// first pair's midpoint, so only such dead ends are searched from.
std::array<int, 2> JigsawChooser::find_longest_way() {
  std::array<int, 2> way{};
  way[0] = walk_from(dead_ends_.front());
  way[1] = walk_from(way[0]);
  int longest = distances_[way[1]];
  int middle = way[1];
  for (int side = 0; distances_[middle] > longest / 2; side = (side + 1) % 4) {
    if (has_side(board_.joins(middle), side) &&
        distances_[board_.beside(middle, side)] < distances_[middle]) {
      middle = board_.beside(middle, side);
    }
  }
  walk_from(middle);
  depths_ = distances_;
  for (const int slot : dead_ends_) {
    if (2 * depths_[slot] <= longest) continue;
    const int other = walk_from(slot);
    if (distances_[other] <= longest) continue;
    longest = distances_[other];
    way = {slot, other};
  }
  return way;
}

// A dead end in the first column or row that is used, and the farthest from it in the last. With
// one end, only the first is needed.
bool JigsawChooser::find_way_along_heading(std::array<int, 2>& way) {
  const int columns = request_->usable.width();
  const auto along = [&](int slot) {
    return request_->heading == Heading::east ? slot % columns : slot / columns;
  };
  const auto [first, last] =
      std::ranges::minmax(tree_, {}, [&](Link link) { return along(link.slot); });
  const auto start = std::ranges::find(dead_ends_, along(first.slot), along);
  if (start == dead_ends_.end()) return false;
  way = {*start, *start};
  walk_from(*start);
  for (const int slot : dead_ends_) {
    if (along(slot) == along(last.slot) && distances_[slot] > distances_[way[1]]) way[1] = slot;
  }
  return way[0] != way[1] || request_->pieces.end_count() == 1;
}

bool JigsawChooser::place_ends(Random& random) {
  const int ends = request_->pieces.end_count();
  if (ends == 0) return true;
  dead_ends_.clear();
  for (const Link link : tree_) {
    if (is_dead_end(link.slot)) dead_ends_.push_back(link.slot);
  }
  random.shuffle(std::span(dead_ends_));
  std::array<int, 2> way{};
  const bool has_heading = request_->heading != Heading::any;
  if (has_heading && !find_way_along_heading(way)) return false;
  if (!has_heading) {
    way = find_longest_way();
    random.shuffle(std::span<int>(way));
  }

  // An end may have an exit that no ordinary piece has.
  board_.widen([&](int slot) { return group(is_dead_end(slot) ? ends + 1 : 0); });
  for (int end = 1; end <= ends; ++end) {
    const auto taken = std::ranges::find_if(dead_ends_, [&](int slot) {
      const bool suits =
          end > 2 || (has_heading ? slot == way[end - 1] : slot == way[0] || slot == way[1]);
      return suits && board_.narrow(slot, group(end));
    });
    if (taken == dead_ends_.end()) return false;
    dead_ends_.erase(taken);
  }
  return std::ranges::all_of(dead_ends_, [&](int slot) { return board_.narrow(slot, group(0)); });
}

// Of each deck's pieces that fit, keeps in queue_ those that were dealt least often.
void JigsawChooser::keep_least_dealt() {
  const auto card_of = [&](int form) { return cards_[request_->pieces.forms()[form].piece]; };
  const auto least_in = [&](int deck) {
    return std::ranges::find(least_dealt_, deck, &Canvas::Card::deck);
  };
  least_dealt_.clear();
  for (const int form : queue_) {
    const Canvas::Card card = card_of(form);
    if (least_in(card.deck) == least_dealt_.end()) least_dealt_.push_back(card);
    int& least = least_in(card.deck)->times_dealt;
    least = std::min(least, card.times_dealt);
  }
  std::erase_if(queue_, [&](int form) {
    const Canvas::Card card = card_of(form);
    return card.deck >= 0 && card.times_dealt > least_in(card.deck)->times_dealt;
  });
}

// A piece is drawn by its weight, however many of its forms fit, and then one of those.
bool JigsawChooser::draw_piece(int slot, Random& random) {
  const std::vector<JigsawPieces::Form>& forms = request_->pieces.forms();
  const int words = request_->pieces.words();
  for (;;) {
    queue_.clear();
    for_each_member(board_.forms_at(slot), words, [&](int form) { queue_.push_back(form); });
    work_ += std::ssize(queue_);
    if (!cards_.empty()) keep_least_dealt();
    const Sides exits = request_->has_open_tops_and_bottoms ? 1 << east | 1 << west : all_sides;
    const auto has_spare = [&](int form) {
      return (forms[form].exits & exits) != board_.joins(slot);
    };
    if (!std::ranges::all_of(queue_, has_spare)) std::erase_if(queue_, has_spare);

    const auto weight_at = [&](std::size_t index) -> std::int64_t {
      const int piece = forms[queue_[index]].piece;
      return index > 0 && forms[queue_[index - 1]].piece == piece ? 0 : request_->weights[piece];
    };
    std::int64_t total = 0;
    for (std::size_t index = 0; index < queue_.size(); ++index) total += weight_at(index);
    std::size_t drawn = 0;
    for (std::int64_t left = draw_rank(total, random); (left -= weight_at(drawn)) >= 0;) ++drawn;
    const int piece = forms[queue_[drawn]].piece;
    std::erase_if(queue_, [&](int form) { return forms[form].piece != piece; });
    forms_[slot] = queue_[draw_rank(std::ssize(queue_), random)];

    std::ranges::fill(scratch_, 0);
    add_member(scratch_.data(), forms_[slot]);
    if (board_.narrow(slot, scratch_.data())) {
      if (!cards_.empty()) ++cards_[piece].times_dealt;
      return true;
    }
    for (Word& word : scratch_) word = ~word;
    if (!board_.narrow(slot, scratch_.data())) return false;
  }
}

}  // namespace mapgen
