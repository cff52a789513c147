// Values turns what follows a key into numbers and words, with params put in. A number that is
// known at load is checked then; one that depends on a drawn param becomes a Variable of the Plan,
// and is checked for each map. A mistake is reported, and gives an empty result.
#pragma once

#include <map>
#include <optional>

#include "language/plan.hpp"
#include "language/syntax/document.hpp"

namespace mapgen {

// Which numbers a key takes.
struct NumberRule {
  enum class Form : std::uint8_t {
    plain,
    percent,
    extent,  // a size or position: explicit, relative or a percentage
    signed_plain,
  };
  // The bound on any number: a set's size, and a number times a map's side, then fit in 64 bits.
  static constexpr std::int64_t widest = std::int64_t{1} << 40;

  Form form = Form::plain;
  std::int64_t least = 0;
  std::int64_t most = 0;
};

class Values {
 public:
  using Overrides = std::vector<std::pair<std::string, std::string>>;

  // Resolves every param, and describes them in the plan.
  Values(const Document& document, const Overrides& overrides, Reporter& reporter, Plan& plan);

  // These take a null node, for a key that is not there.
  Value numbers(const Node* node, NumberRule rule);
  // The members of a list of words or strings.
  std::vector<Item> words(const Node* node, bool may_negate = false);
  std::optional<Atom> word(const Node* node);
  // Whether any of its numbers has a '%', itself or in its param.
  bool is_percentage(const Node* node) const;
  // The position of the node's word in `choices`, in any letter case.
  std::optional<int> choice(const Node* node, std::span<const std::string_view> choices);
  // The same, with the choices that the table of keys lists for the node's key.
  std::optional<int> fixed_word(const Node* node);
  std::optional<int> choice(const Atom& word, std::span<const std::string_view> choices);

  Value numbers(std::span<const Item> items, NumberRule rule);
  // The items, with each param that is not a number replaced by its own items.
  std::vector<Item> expanded(std::span<const Item> items);
  std::optional<Entry> entry(const Node& node);
  // A formula over params.
  std::optional<Expression> condition(const Formula& formula);
  std::optional<Term> number_of(const Atom& param);

 private:
  struct Param {
    enum class State : std::uint8_t { waiting, resolving, resolved, broken };

    std::vector<Item> items;
    State state = State::waiting;
    std::optional<Term> number;
    bool is_mixed = false;  // a range from cells to a percentage
  };

  void declare_level(const Document& document);
  void override_param(const std::string& name, const std::string& text);
  const Param* resolved(const Atom& use);
  void resolve(const std::string& name, Param& param);
  void describe(const std::string& name, const Param& param);
  std::optional<Term> term(const Atom& atom, NumberRule rule);
  std::optional<Term> bounded(Expression formula, Unit unit, Location location, NumberRule rule);
  std::optional<Span> span(const Item& item, NumberRule rule);

  Reporter& reporter_;
  Plan& plan_;
  std::map<std::string, Param, std::less<>> params_;
  int depth_ = 0;
};

// The index of a place's line in the plan's catalog.
OriginId add_origin(Location location, const Reporter& reporter, Plan& plan);

}  // namespace mapgen
