// Decides a jigsaw: which slots are used, which are joined, and the form that each takes.
//
// The joins come first, and only those that some pieces could serve: a tree is grown from one slot,
// and loops are added. Then `ends` pieces go to dead ends, and a piece is drawn for each slot. A
// round that gets stuck costs a few steps for each slot and has painted nothing, so the chooser
// tries again itself, and the structure around it sees no failure.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "grid/random.hpp"
#include "layouts/jigsaw/jigsaw_board.hpp"
#include "layouts/layout.hpp"

namespace mapgen {

class JigsawChooser {
 public:
  enum class Heading : std::uint8_t { any, east, south };
  struct Request {
    const JigsawPieces& pieces;
    std::span<const std::int64_t> weights;  // for each piece; one of weight 0 is not used
    const BitGrid& usable;                  // the slots, which form one region
    int count = 0;                          // of slots to use
    int loops = 0;
    Heading heading = Heading::any;
    bool has_open_tops_and_bottoms = false;  // tops and bottoms stay open, so they are not exits
    std::span<const Canvas::Card> cards;     // for each piece; empty if none is dealt
  };

  // The stage that the last round could not get past.
  enum class Result : std::uint8_t { chosen, no_tree, few_dead_ends, no_fit };

  // Gives up when spend(steps) gives false, or after many rounds.
  Result choose(const Request& request, Random& random,
                const std::function<bool(std::int64_t)>& spend);

  // -1 for a slot that is not used.
  int form_at(int slot) const { return forms_[slot]; }
  const JigsawBoard& board() const { return board_; }

 private:
  // A slot, and one of its sides.
  struct Link {
    int slot;
    Direction side;
  };

  bool grow_tree(int round, Random& random);
  void offer_sides(int slot, Random& random);
  bool is_usable(int slot, int side) const;
  void prune_tree(Random& random);
  bool add_loops(Random& random);
  bool is_dead_end(int slot) const { return std::popcount(board_.joins(slot)) <= 1; }
  int walk_from(int slot);
  std::array<int, 2> find_longest_way();
  bool find_way_along_heading(std::array<int, 2>& way);
  bool place_ends(Random& random);
  void keep_least_dealt();
  bool draw_piece(int slot, Random& random);
  const Word* group(int number) const { return &groups_[number * request_->pieces.words()]; }

  const Request* request_ = nullptr;
  JigsawBoard board_;
  std::vector<Word> groups_;  // each group's forms of weight above 0; last, their union
  std::vector<Word> scratch_;
  std::vector<Link> tree_;  // slots in the order grown, each with its parent's side
  std::vector<int> ranks_;  // each slot's place in the tree, or -1
  std::vector<Link> links_;
  std::vector<int> dead_ends_;
  std::vector<int> distances_;
  std::vector<int> depths_;
  std::vector<int> queue_;
  std::vector<int> forms_;
  std::vector<Canvas::Card> cards_;        // with what this round has dealt
  std::vector<Canvas::Card> least_dealt_;  // for each deck
  std::int64_t work_ = 0;
};

// What the pieces lack, or what else to change. `names` has one for each piece.
std::string explain_failure(JigsawChooser::Result result, const JigsawChooser::Request& request,
                            std::span<const std::string> names);

}  // namespace mapgen
