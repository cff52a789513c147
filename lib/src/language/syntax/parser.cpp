#include "language/syntax/parser.hpp"

#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/keys.hpp"
#include "language/syntax/formula_parser.hpp"
#include "language/syntax/misreadings.hpp"
#include "language/syntax/missing_braces.hpp"

namespace mapgen {
namespace {

class Parser {
 public:
  Parser(Reporter& reporter, Location part, int missing_braces = 0)
      : reporter_(reporter), lexer_(reporter, part), missing_braces_(missing_braces) {}

  SyntaxFile parse_file() {
    SyntaxFile file;
    while (lexer_.peek().kind != Token::Kind::end) {
      if (lexer_.peek().is("}")) {
        refuse_brace(lexer_.peek().location, "this '}' closes nothing",
                     "look above for a missing '{', or one '}' too many");
        lexer_.take();
        continue;
      }
      read_statement([&] { parse_top_level(file); });
    }
    file.hash = lexer_.hash();
    return file;
  }

  std::vector<Item> parse_lone_value() {
    try {
      std::vector<Item> items = parse_value();
      if (lexer_.peek().kind != Token::Kind::end) lexer_.expected("the end of the value");
      return items;
    } catch (const SyntaxError&) {
      return {};
    }
  }

 private:
  void refuse_brace(Location brace, const std::string& message, const std::string& hint) {
    reporter_.error(brace, message, hint);
    if (!reporter_.is_draft) throw GiveUp{};
  }

  // After a mistake, skips the rest of the line, and any block that opens on it.
  template <typename Read>
  void read_statement(Read read) {
    const Location start = lexer_.peek().location;
    try {
      // The lexer has said what is wrong with it.
      if (lexer_.peek().kind == Token::Kind::invalid) throw SyntaxError{};
      read();
    } catch (const SyntaxError&) {
      for (int open = 0; lexer_.peek().kind != Token::Kind::end; lexer_.take()) {
        const Token& token = lexer_.peek();
        if (open == 0 &&
            (token.is("}") || (token.starts_line && token.location.offset > start.offset)))
          break;
        if (open > 0 && missing_braces_.take_one(start, lexer_)) break;
        open += token.is("{") ? 1 : token.is("}") ? -1 : 0;
      }
    }
  }

  Atom take_name(const std::string& wanted) {
    if (lexer_.peek().kind != Token::Kind::word) lexer_.expected(wanted);
    Atom name = take_atom_token();
    if (name.text.find(':') != std::string::npos) {
      reporter_.error(name.location, "a name has letters, digits and '_', but no ':'");
      throw SyntaxError{};
    }
    return name;
  }

  Atom take_atom_token() {
    reporter_.count_term(lexer_.peek().location);
    Atom atom = Atom::of(lexer_.take());
    const Location next = lexer_.peek().location;
    if (atom.is_word() && lexer_.peek().is("-") &&
        next.offset == atom.location.offset + atom.location.length) {
      reporter_.error(next, "a name has letters, digits and '_', but no '-'");
      throw SyntaxError{};
    }
    return atom;
  }

  void parse_top_level(SyntaxFile& file) {
    Atom name = take_name("a structure's name");
    const std::string word = lower_case(name.text);
    if (lexer_.peek().is("{")) {
      parse_block(file.structures.emplace_back(Node{std::move(name)}), KeyForm::properties);
      return;
    }
    file.keywords.push_back(name);
    if (word == "include") {
      if (lexer_.peek().kind != Token::Kind::string || !lexer_.line_goes_on()) {
        lexer_.expected("a file's name in double quotes");
      }
      file.includes.push_back(take_atom_token());
    } else if (word == "param") {
      if (!lexer_.line_goes_on()) lexer_.expected("a name");
      Node& param = file.params.emplace_back(Node{take_name("a name, without its '$'")});
      if (!lexer_.line_goes_on()) lexer_.expected("a value");
      param.items = parse_value();
    } else if (word == "field") {
      Atom field = take_name("the field's name");
      if (!lexer_.peek().is("{")) lexer_.expected("'{'", "write field NAME { scale 32 }");
      parse_block(file.fields.emplace_back(Node{std::move(field)}), KeyForm::pairs);
    } else if (word == "edition") {
      if (lexer_.peek().kind != Token::Kind::number) lexer_.expected("a number");
      const Token edition = lexer_.take();
      if (edition.number != 1) {
        reporter_.give_up(edition.location, "this mapgen knows only edition 1",
                          "a later edition needs a newer mapgen");
      }
    } else {
      constexpr auto words =
          std::to_array<std::string_view>({"include", "param", "field", "edition"});
      const std::string guess = suggestion(name.text, words);
      reporter_.error(name.location, in_quotes(name.text) + " does not start a statement here",
                      guess.empty()
                          ? "a file holds include, param, field, edition, and structures such "
                            "as 'map { ... }'; every key goes inside a structure"
                          : guess);
      throw SyntaxError{};
    }
  }

  void parse_block(Node& node, KeyForm block) {
    const Location opening = lexer_.take().location;
    // A level of nesting is a `relations` block and a relation's own.
    if (++depth_ > 2 * (limits::nesting + 1)) {
      reporter_.give_up(opening, "blocks nest past the limit of 64 levels");
    }
    node.has_block = true;
    std::vector<Location> suspects;
    for (;;) {
      if (lexer_.peek().kind == Token::Kind::end || missing_braces_.take_one(opening, lexer_)) {
        refuse_brace(opening, "this '{' is never closed",
                     "a '}' is missing here or in a block inside it");
        break;
      }
      if (lexer_.peek().is("}")) {
        lexer_.take();
        break;
      }
      read_statement([&] {
        parse_entry(node, block);
        if (const auto comment = find_suspect_comment(lexer_.last_location(), reporter_))
          suspects.push_back(*comment);
      });
    }
    node.last = lexer_.last_location();
    --depth_;
    // The entries of `data` and of `relations` are the user's own names, and no keys.
    if (block == KeyForm::relations || (depth_ > 0 && lower_case(node.key.text) == "data")) return;
    for (const Location comment : suspects) add_suspect(comment, node, block);
  }

  // A trial adds it to the block last, so that a key that is given twice is blamed on the comment.
  void add_suspect(Location comment, Node& parent, KeyForm block) {
    if (is_in_comment_) return;
    SuspectComment& suspect =
        reporter_.suspects.try_emplace({comment.file, comment.offset}, SuspectComment{comment})
            .first->second;
    if (!reporter_.is_trial || suspect.is_cleared) return;
    const std::size_t entries = parent.children.size();
    try {
      Parser inner(reporter_, comment);
      inner.is_in_comment_ = true;
      inner.parse_entry(parent, block);
    } catch (const GiveUp&) {
      suspect.is_cleared = true;
      parent.children.resize(entries);
    }
  }

  void parse_entry(Node& parent, KeyForm block) {
    if (block == KeyForm::relations) {
      Atom name = lexer_.peek().kind == Token::Kind::param ? take_atom_token()
                                                           : take_name("a structure's name");
      if (lexer_.is_cut_off()) return parent.children.push_back({std::move(name)});
      if (!lexer_.peek().is("{")) {
        lexer_.expected("'{'", "a relation is a name and a block, such as 'gold { count 3 }'");
      }
      parse_block(parent.children.emplace_back(Node{std::move(name)}), KeyForm::properties);
      return;
    }
    const bool is_text = lexer_.peek().kind == Token::Kind::string;
    if (block == KeyForm::rows) {
      if (!is_text) lexer_.expected("a row in double quotes");
      parent.children.push_back({take_atom_token()});
      if (lexer_.peek().is(",")) lexer_.take();
      return;
    }
    if (!is_text && lexer_.peek().kind != Token::Kind::word) refuse_key();
    Node& node = parent.children.emplace_back(Node{take_atom_token()});
    node.is_broken = true;
    if (block == KeyForm::rules && is_text) {
      parse_rule_row(node);
    } else if (block == KeyForm::legend) {
      parse_legend_entry(node);
    } else if (block == KeyForm::settings) {
      parse_property(node, find_key(lower_case(node.key.text), in_graph));
    } else {
      parse_property(node, block == KeyForm::pairs
                               ? nullptr
                               : find_key(lower_case(node.key.text), KeyContexts(~in_graph)));
    }
    node.is_broken = false;
  }

  void parse_rule_row(Node& row) {
    constexpr const char* form = R"(a row of a rule is "before" -> "after", on one line)";
    if (!lexer_.line_goes_on() || !lexer_.peek().is("->")) lexer_.expected("'->'", form);
    lexer_.take();
    if (!lexer_.line_goes_on() || lexer_.peek().kind != Token::Kind::string) {
      lexer_.expected("a row in double quotes", form);
    }
    const Atom after = take_atom_token();
    row.items = {{after.location, false, after}};
    if (lexer_.peek().is(",")) lexer_.take();
  }

  // The kinds after `kind` become further items.
  void parse_legend_entry(Node& entry) {
    parse_property(entry, nullptr);
    if (entry.items.size() != 1 || lower_case(entry.items.front().atom.text) != "kind" ||
        !lexer_.line_goes_on() || lexer_.peek().kind != Token::Kind::word) {
      return;
    }
    for (Item& kind : parse_value()) entry.items.push_back(std::move(kind));
  }

  [[noreturn]] void refuse_key() {
    const Token& next = lexer_.peek();
    if (next.starts_line) {
      reporter_.error(next.location,
                      "expected a key, not " + in_quotes(reporter_.text(next.location)),
                      "a value starts on its key's line");
      throw SyntaxError{};
    }
    if (next.is("+") || next.is("*") || next.is("/")) {
      lexer_.expected("a key", "arithmetic goes in brackets, as in (2 * $width + 1)");
    }
    lexer_.expected("a key", next.kind == Token::Kind::number
                                 ? "the members of a set are joined by commas"
                                 : "");
  }

  // `key` is null for one that the table lacks.
  void parse_property(Node& node, const KeyInfo* key) {
    if (key != nullptr && key->takes_expression()) {
      node.formula = parse_formula(lexer_, key->form == KeyForm::check);
      return;
    }
    const KeyForm form = key == nullptr ? KeyForm::value : key->form;
    if (lexer_.line_goes_on() && !lexer_.peek().is("{") && !lexer_.peek().is("}")) {
      node.items = parse_value(form);
    }
    if (!lexer_.peek().is("{")) return;
    parse_block(node, form == KeyForm::value || form == KeyForm::word_pairs ? KeyForm::properties
                      : form == KeyForm::value_and_pairs                    ? KeyForm::settings
                      : form == KeyForm::stops                              ? KeyForm::pairs
                                                                            : form);
  }

  std::vector<Item> parse_value(KeyForm form = KeyForm::value) {
    std::vector<Item> items{parse_item(form)};
    while (lexer_.peek().is(",") || lexer_.peek().is("|")) {
      lexer_.take();
      items.push_back(parse_item(form));
    }
    refuse_thousands(items, reporter_);
    return items;
  }

  Item parse_item(KeyForm form) {
    const auto another_atom = [&] {
      if (!lexer_.line_goes_on()) lexer_.expected("a number");
      return std::make_shared<Atom>(parse_atom());
    };
    Item item{lexer_.peek().location, lexer_.peek().is_word("not")};
    if (item.is_negated) lexer_.take();
    item.atom = parse_atom();
    const bool is_pair = form == KeyForm::word_pairs ||
                         (form == KeyForm::stops && lower_case(item.atom.text) == "any");
    const Token& next = lexer_.peek();
    if (lexer_.line_goes_on() && (next.is("-") || next.is(".."))) {
      lexer_.take();
      item.high = another_atom();
      if (lexer_.line_goes_on() && next.is_word("step")) {
        lexer_.take();
        item.step = another_atom();
      }
    } else if (lexer_.line_goes_on() &&
               (item.atom.is_word() || item.atom.kind == Token::Kind::param) &&
               (next.kind == Token::Kind::number || next.kind == Token::Kind::decimal ||
                next.kind == Token::Kind::param || next.is("(") ||
                (is_pair && next.kind == Token::Kind::word))) {
      item.weight = another_atom();
    }
    item.location = item.location.through(lexer_.last_location());
    return item;
  }

  Atom parse_atom() {
    const Location first = lexer_.peek().location;
    const char sign = lexer_.peek().is("+") || lexer_.peek().is("-") ? lexer_.take().text[0] : '\0';
    Atom atom;
    const Token::Kind kind = lexer_.peek().kind;
    const bool is_text = kind == Token::Kind::word || kind == Token::Kind::string;
    if (lexer_.peek().is("(")) {
      atom.kind = Token::Kind::number;
      atom.formula = parse_bracketed_formula(lexer_);
    } else if (kind >= Token::Kind::symbol || (is_text && sign != 0)) {
      lexer_.expected(sign != 0 ? "a number" : "a value");
    } else {
      atom = take_atom_token();
    }
    atom.sign = sign;
    atom.is_percent = !is_text && lexer_.peek().is("%");
    if (atom.is_percent) lexer_.take();
    atom.location = first.through(lexer_.last_location());
    return atom;
  }

  Reporter& reporter_;
  Lexer lexer_;
  MissingBraces missing_braces_;
  int depth_ = 0;
  bool is_in_comment_ = false;
};

}  // namespace

SyntaxFile parse_file(Reporter& reporter, int file) {
  return parse_beginning(reporter, file,
                         reporter.is_draft ? count_missing_braces(reporter, file) : 0);
}

SyntaxFile parse_beginning(Reporter& reporter, int file, int missing_braces) {
  return Parser(reporter, reporter.whole(file), missing_braces).parse_file();
}

std::vector<Item> parse_lone_value(Reporter& reporter, int file) {
  return Parser(reporter, reporter.whole(file)).parse_lone_value();
}

}  // namespace mapgen
