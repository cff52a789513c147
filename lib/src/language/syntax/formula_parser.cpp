#include "language/syntax/formula_parser.hpp"

#include <algorithm>
#include <array>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/terms.hpp"
#include "measures/measures.hpp"

namespace mapgen {
namespace {

// From the loosest binding to the tightest.
enum Level : std::uint8_t {
  disjunction,
  conjunction,
  logical_not,
  comparison,
  sum,
  product,
  negation,
  operand
};

struct Operator {
  std::string_view text;
  Level level;
  Operation operation;
};

constexpr auto operators = std::to_array<Operator>({
    {"or", disjunction, Operation::logical_or},
    {"and", conjunction, Operation::logical_and},
    {"not", logical_not, Operation::logical_not},
    {"==", comparison, Operation::equal},
    {"!=", comparison, Operation::not_equal},
    {"<", comparison, Operation::less},
    {"<=", comparison, Operation::less_equal},
    {">", comparison, Operation::greater},
    {">=", comparison, Operation::greater_equal},
    {"+", sum, Operation::add},
    {"-", sum, Operation::subtract},
    {"*", product, Operation::multiply},
    {"/", product, Operation::divide},
    {"-", negation, Operation::negate},
});

class FormulaParser {
 public:
  explicit FormulaParser(Lexer& lexer) : lexer_(lexer) {}

  std::shared_ptr<const Formula> parse(Level level, bool may_have_condition = false) {
    const Location first = lexer_.peek().location;
    parse_level(level);
    if (may_have_condition && goes_on() && lexer_.peek().is_word("when")) parse_condition();
    formula_.location = first.through(lexer_.last_location());
    return std::make_shared<Formula>(std::move(formula_));
  }

 private:
  // Inside brackets, an expression may go on to the next line.
  bool goes_on() const { return depth_ > 0 || lexer_.line_goes_on(); }

  const Operator* operator_at(Level level) const {
    for (const Operator& candidate : operators) {
      if (candidate.level == level && goes_on() &&
          (lexer_.peek().is(candidate.text) || lexer_.peek().is_word(candidate.text))) {
        return &candidate;
      }
    }
    return nullptr;
  }

  // Takes a token, and adds it to the formula's text.
  Atom take() {
    lexer_.reporter().count_term(lexer_.peek().location);
    formula_.text += lexer_.reporter().text(lexer_.peek().location);
    return Atom::of(lexer_.take());
  }

  void parse_condition() {
    const auto length = std::ssize(formula_.steps);
    formula_.text += ' ';
    take();
    formula_.text += ' ';
    parse_level(disjunction);
    formula_.condition_length = formula_.steps.size() - length;
    std::rotate(formula_.steps.begin(), formula_.steps.begin() + length, formula_.steps.end());
  }

  void parse_level(Level level) {
    if (level == operand) {
      parse_operand();
    } else if (level == logical_not || level == negation) {
      parse_prefixed(level);
    } else {
      parse_joined(level);
    }
  }

  void parse_prefixed(Level level) {
    const Operator* prefix = operator_at(level);
    std::vector<Atom> written;
    while (operator_at(level) != nullptr) {
      written.push_back(take());
      if (level == logical_not) formula_.text += ' ';
    }
    parse_level(Level(level + 1));
    for (Atom& atom : written) formula_.steps.push_back({prefix->operation, std::move(atom)});
  }

  void parse_joined(Level level) {
    parse_level(Level(level + 1));
    for (int count = 0; const Operator* joint = operator_at(level); ++count) {
      if (level == comparison && count > 0) {
        lexer_.expected("'and' or 'or'", "comparisons do not chain: write 'a < b and b < c'");
      }
      formula_.text += ' ';
      Atom written = take();
      formula_.text += ' ';
      parse_level(Level(level + 1));
      formula_.steps.push_back({joint->operation, std::move(written)});
    }
  }

  void parse_operand() {
    const Token::Kind kind = goes_on() ? lexer_.peek().kind : Token::Kind::end;
    if (kind == Token::Kind::number) {
      formula_.steps.push_back({Operation::number, take()});
    } else if (kind == Token::Kind::param) {
      formula_.steps.push_back({Operation::param, take()});
    } else if (kind == Token::Kind::word) {
      parse_measure();
    } else if (kind == Token::Kind::symbol && lexer_.peek().is("(")) {
      parse_in_brackets(1);
    } else {
      lexer_.expected(kind == Token::Kind::decimal ? "a whole number"
                                                   : "a number, a $param or a measure");
    }
  }

  void parse_in_brackets(int count) {
    if (++depth_ > limits::nesting) {
      lexer_.reporter().give_up(lexer_.peek().location, "brackets nest past the limit of 64");
    }
    take();
    parse_level(disjunction);
    for (; count > 1 && !lexer_.is_cut_off(); --count) {
      if (!lexer_.peek().is(",")) lexer_.expected("',' and a second number");
      take();
      formula_.text += ' ';
      parse_level(disjunction);
    }
    close_bracket();
    --depth_;
  }

  // What follows an unknown function cannot be read, since it may be names or numbers.
  void refuse_unknown_function(const Atom& name) {
    std::vector<std::string_view> known;
    known.reserve(function_table.size() + measure_table().size() + cell_term_table.size());
    for (const FunctionInfo& function : function_table) known.push_back(function.name);
    const std::string functions = list_of(known, "and");
    for (const MeasureInfo& measure : measure_table()) known.push_back(measure.name);
    for (const CellTermInfo& term : cell_term_table) known.push_back(term.name);
    if (std::ranges::count(known, lower_case(name.text)) > 0) return;
    const std::string guess = suggestion(name.text, known);
    lexer_.reporter().error(name.location, "unknown function or measure " + in_quotes(name.text),
                            guess.empty() ? "the functions are " + functions : guess);
    throw SyntaxError{};
  }

  // A structure may be called `without` or `width`, so an option is known by what follows it.
  void parse_argument(FormulaStep& step) {
    const auto take_name = [&] {
      const Token::Kind kind = lexer_.peek().kind;
      if (kind != Token::Kind::word && kind != Token::Kind::string && kind != Token::Kind::param) {
        lexer_.expected("a structure's name");
      }
      return take();
    };
    const bool is_width = lexer_.peek().is_word("width");
    const bool may_be_option = is_width || lexer_.peek().is_word("without");
    if (!may_be_option && !step.options.empty()) {
      lexer_.expected("'without' or 'width'",
                      "options follow the last name, each with its own word");
    }
    Atom first = take_name();
    if (!may_be_option ||
        (step.options.empty() && (lexer_.peek().is(",") || lexer_.peek().is(")")))) {
      step.arguments.push_back(std::move(first));
      return;
    }
    formula_.text += ' ';
    const Token::Kind kind = lexer_.peek().kind;
    if (is_width && kind != Token::Kind::number && kind != Token::Kind::param)
      lexer_.expected("a number of cells");
    step.options.emplace_back(std::move(first), is_width ? take() : take_name());
  }

  void parse_measure() {
    FormulaStep step{Operation::measure, take()};
    const bool is_call = lexer_.line_goes_on() && lexer_.peek().is("(");
    if (const int row = row_named(function_table, lower_case(step.atom.text));
        is_call && row >= 0) {
      const Operation operation = function_table[row].operation;
      parse_in_brackets(takes_one_operand(operation) ? 1 : 2);
      formula_.steps.push_back({operation, std::move(step.atom)});
      return;
    }
    if (is_call) {
      refuse_unknown_function(step.atom);
      do {
        if (take().text == ",") formula_.text += ' ';
        parse_argument(step);
      } while (lexer_.peek().is(","));
      close_bracket();
    }
    formula_.steps.push_back(std::move(step));
  }

  void close_bracket() {
    if (lexer_.is_cut_off()) return;
    if (!lexer_.peek().is(")")) lexer_.expected("')'");
    take();
  }

  Lexer& lexer_;
  Formula formula_;
  int depth_ = 0;
};

}  // namespace

std::shared_ptr<const Formula> parse_formula(Lexer& lexer, bool is_check) {
  auto formula = FormulaParser(lexer).parse(disjunction, is_check);
  if (lexer.line_goes_on() && !lexer.peek().is("}")) {
    lexer.expected("an operator or the end of the line",
                   lexer.peek().is("|") ? "write 'and', 'or' and 'not' as words"
                   : lexer.peek().is("%")
                       ? "expressions have whole numbers, + - * / and mod(a, b)"
                       : "an expression runs to the end of its line or to a '}'");
  }
  return formula;
}

std::shared_ptr<const Formula> parse_bracketed_formula(Lexer& lexer) {
  return FormulaParser(lexer).parse(operand);
}

}  // namespace mapgen
