#pragma once

#include <memory>
#include <string>
#include <vector>

#include "language/syntax/lexer.hpp"
#include "measures/expression.hpp"

// The syntax tree. It knows the forms that values take, but not which key takes which.
namespace mapgen {

struct Formula;

// One token of a value, or a bracketed formula, with its sign and its '%'.
struct Atom {
  Token::Kind kind = Token::Kind::word;  // a formula counts as a number
  char sign = 0;
  bool is_percent = false;
  Location location;
  std::string text;
  std::int64_t number = 0;
  std::shared_ptr<const Formula> formula;

  static Atom of(Token token) {
    return {token.kind, 0, false, token.location, std::move(token.text), token.number};
  }
  bool is_word() const { return kind == Token::Kind::word; }
  bool is_string() const { return kind == Token::Kind::string; }
};

struct FormulaStep {
  Operation operation = Operation::number;
  Atom atom;
  std::vector<Atom> arguments;
  std::vector<std::pair<Atom, Atom>> options;  // `without` or `width`, and what follows it
};

struct Formula {
  std::vector<FormulaStep> steps;  // in postfix order
  std::string text;                // with regular spacing
  Location location;
  std::size_t condition_length = 0;  // the number of leading steps that are the `when` condition
};

// A member of a list: `3`, `1-8 step 2`, `not door`, `vault 6`.
struct Item {
  Location location;
  bool is_negated = false;
  Atom atom;
  std::shared_ptr<const Atom> high;
  std::shared_ptr<const Atom> step;
  std::shared_ptr<const Atom> weight;
};

// A key, perhaps a value or a formula, and perhaps a block.
struct Node {
  Atom key;
  std::vector<Item> items;
  std::shared_ptr<const Formula> formula;
  bool has_block = false;
  bool is_broken = false;  // its mistake has been reported
  std::vector<Node> children;
  Location last;  // of its block: the closing brace

  Location value_location() const {
    return items.empty() ? key.location : items.front().location.through(items.back().location);
  }
};

struct SyntaxFile {
  std::vector<Node> structures;
  std::vector<Node> params;  // keyed by name
  std::vector<Node> fields;
  std::vector<Atom> includes;
  std::vector<Atom> keywords;  // that begin its statements
  std::uint64_t hash = 0;
};

}  // namespace mapgen
