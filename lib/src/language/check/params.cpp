// The part of Values that resolves params.

#include "base/limits.hpp"
#include "language/check/levels.hpp"
#include "language/check/names.hpp"
#include "language/check/values.hpp"
#include "language/syntax/parser.hpp"

namespace mapgen {
namespace {

bool is_numeric(const Item& item) {
  return item.atom.kind == Token::Kind::number || item.atom.kind == Token::Kind::param;
}

std::string as_string_literal(std::string_view text) {
  std::string literal = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') literal += '\\';
    literal += byte;
  }
  return literal + '"';
}

}  // namespace

Values::Values(const Document& document, const Overrides& overrides, Reporter& reporter, Plan& plan)
    : reporter_(reporter), plan_(plan) {
  for (const auto& [name, node] : document.params) params_[name].items = node->items;
  std::map<std::string, std::string> latest;
  for (const auto& [name, text] : overrides) latest[name] = text;
  for (const auto& [name, text] : latest) override_param(name, text);
  if (mentions_levels(document)) declare_level(document);
  for (auto& [name, param] : params_) {
    if (plan_.has_level_variable && name == "level") continue;
    resolve(name, param);
    if (param.state == Param::State::resolved) describe(name, param);
  }
}

void Values::declare_level(const Document& document) {
  if (const auto own = document.params.find("level"); own != document.params.end()) {
    reporter_.error(own->second->key.location, "with 'levels', $level is the number of each level",
                    "give this param another name");
    return;
  }
  plan_.has_level_variable = true;
  plan_.variables.emplace_back();
  plan_.number_named["level"] = Term{0, 0};
  params_["level"] = {{}, Param::State::resolved, Term{0, 0}};
}

void Values::override_param(const std::string& name, const std::string& text) {
  const auto param = params_.find(name);
  if (param == params_.end()) {
    std::vector<std::string_view> names;
    names.reserve(params_.size());
    for (const auto& known : params_) names.push_back(known.first);
    const std::string guess = suggestion(name, names);
    reporter_.error("there is no param " + in_quotes(name) + " to set",
                    !guess.empty()  ? guess
                    : names.empty() ? "this definition has none"
                                    : "it has " + list_of(names, "and"));
    return;
  }
  // A shell strips quotes, so a string param may be set without them.
  const std::vector<Item>& standard = param->second.items;
  const bool lacks_quotes =
      !standard.empty() && standard.front().atom.is_string() && !text.starts_with('"');
  const Source source{"--set " + name, lacks_quotes ? as_string_literal(text) : text};
  param->second.items = parse_lone_value(reporter_, reporter_.add_source(source, true));
}

const Values::Param* Values::resolved(const Atom& use) {
  const auto found = params_.find(use.text);
  if (found == params_.end()) {
    const std::string guess = suggest_key(use.text, params_);
    reporter_.error(use.location, "unknown param " + in_quotes(use.text),
                    use.text == "level"
                        ? "give the root 'levels N', or declare it: param level VALUE"
                    : guess.empty() ? "declare it: param " + printable(use.text) + " VALUE"
                                    : guess);
    return nullptr;
  }
  Param& param = found->second;
  if (param.state == Param::State::resolving) {
    reporter_.error(use.location, "param " + in_quotes(use.text) + " depends on itself");
    return nullptr;
  }
  if (++depth_ > limits::nesting)
    reporter_.give_up(use.location, "params nest past the limit of 64");
  resolve(found->first, param);
  --depth_;
  return param.state == Param::State::resolved ? &param : nullptr;
}

void Values::resolve(const std::string& name, Param& param) {
  if (param.state != Param::State::waiting) return;
  param.state = Param::State::resolving;
  const int errors_before = reporter_.error_count();
  param.items = expanded(param.items);
  if (!param.items.empty() && is_numeric(param.items.front())) {
    Value value =
        numbers(param.items, {NumberRule::Form::extent, -NumberRule::widest, NumberRule::widest});
    const Unit unit = value.has_unit(Unit::percent)    ? Unit::percent
                      : value.has_unit(Unit::relative) ? Unit::relative
                                                       : Unit::cells;
    param.is_mixed =
        unit == Unit::percent && (value.has_unit(Unit::cells) || value.has_unit(Unit::relative));
    if (value.empty()) {
      param.items.clear();
    } else if (param.items.size() == 1 && param.items.front().high == nullptr) {
      param.number = value.spans.front().low;
    } else {
      param.number = Term{0, static_cast<int>(plan_.variables.size()), unit};
      plan_.variables.push_back({std::move(value), fnv1a(name, fnv1a("param "))});
    }
  }
  const bool is_sound = !param.items.empty() && reporter_.error_count() == errors_before;
  param.state = is_sound ? Param::State::resolved : Param::State::broken;
}

void Values::describe(const std::string& name, const Param& param) {
  std::string text;
  for (const Item& item : param.items) {
    if (!text.empty()) text += ", ";
    const bool is_lone_text = !is_numeric(item) && item.weight == nullptr && item.atom.sign == 0;
    text += is_lone_text ? (item.is_negated ? "not " : "") + item.atom.text
                         : std::string(reporter_.text(item.location));
  }
  Entry entry{name, text};
  if (param.number) {
    const Term number = *param.number;
    plan_.number_named[name] = number;
    if (number.variable >= 0) {
      entry.drawn = {{{number, number}}};
    } else if (number.unit == Unit::cells || (number.unit == Unit::relative && number.amount < 0)) {
      entry.fixed = number.amount;
    }
  }
  plan_.params.emplace_back(name, entry.fixed);
  plan_.catalog.params.push_back(std::move(entry));
  plan_.fingerprint = derive(plan_.fingerprint, fnv1a(name + '=' + text));
}

std::vector<Item> Values::expanded(std::span<const Item> items) {
  std::vector<Item> result;
  for (const Item& item : items) {
    const bool is_param = item.atom.kind == Token::Kind::param;
    const Param* param = is_param ? resolved(item.atom) : nullptr;
    if (is_param && param == nullptr) return {};
    if (!is_param || param->number || item.high != nullptr || item.atom.sign != 0 ||
        item.atom.is_percent) {
      result.push_back(item);
      continue;
    }
    for (Item member : param->items) {
      // Long texts count for more, so that copying one many times meets the limit before memory
      // runs out.
      reporter_.count_term(item.location, 1 + static_cast<int>(member.atom.text.size() / 64));
      member.is_negated = member.is_negated != item.is_negated;
      if (item.weight != nullptr) member.weight = item.weight;
      result.push_back(std::move(member));
    }
  }
  return result;
}

std::optional<Term> Values::number_of(const Atom& use) {
  const Param* param = resolved(use);
  if (param == nullptr) return std::nullopt;
  if (!param->number) {
    reporter_.error(use.location, "param " + in_quotes(use.text) + " is not a whole number",
                    "it is " + in_quotes(reporter_.text(param->items.front().location)));
  }
  return param->number;
}

}  // namespace mapgen
