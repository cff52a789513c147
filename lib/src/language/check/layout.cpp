#include "base/text.hpp"
#include "language/check/checker.hpp"

namespace mapgen {
namespace {

Value check_setting(const SettingInfo& setting, const Node& node, Checker& checker) {
  using Form = SettingInfo::Form;
  if (setting.form == Form::number || setting.form == Form::percent) {
    const bool is_percent = setting.form == Form::percent;
    return checker.values.numbers(
        &node, {is_percent ? NumberRule::Form::percent : NumberRule::Form::plain, setting.least,
                setting.most});
  }
  Value value;
  for (const Item& item : checker.values.words(&node)) {
    std::optional<std::int64_t> number;
    if (setting.form == Form::word) {
      number = checker.values.choice(item.atom, setting.words);
    } else if (number = setting.parse(item.atom.text); !number) {
      checker.reporter.error(item.location,
                             in_quotes(item.atom.text) + " is no " + std::string(setting.name),
                             "it is " + std::string(setting.summary));
    }
    if (number) value.spans.push_back(Value::of(*number).spans.front());
  }
  return value;
}

}  // namespace

void check_layout_settings(TypeId type, Checker& checker) {
  Declaration& declaration = checker.declarations[type];
  const Node& node = *declaration.properties["layout"];
  const LayoutInfo& info = *declaration.layout;
  std::unique_ptr<LayoutPlan>& layout = checker.plan.blueprints[type].layout;
  layout = std::make_unique<LayoutPlan>(LayoutPlan{&info, checker.origin(node.key.location)});

  std::vector<std::string_view> keys(info.roles.begin(), info.roles.end());
  for (const SettingInfo& setting : info.settings) keys.push_back(setting.name);
  declaration.layout_properties = Properties(node, keys, checker.reporter);

  for (const SettingInfo& setting : info.settings) {
    const Node* given = declaration.layout_properties[setting.name];
    layout->settings.push_back(given == nullptr || setting.names_structures()
                                   ? Value::of(setting.standard)
                                   : check_setting(setting, *given, checker));
  }
  declaration.layout_size =
      info.size_from_figure != nullptr ? size_from_figures(type, checker) : info.standard_size;
}

void check_layout_roles(TypeId type, Checker& checker) {
  const Node& node = *checker.declarations[type].properties["layout"];
  LayoutPlan* const layout = checker.plan.blueprints[type].layout.get();
  const LayoutInfo& info = *layout->info;
  for (const std::string_view role : info.roles) {
    const Node* given = checker.declarations[type].layout_properties[role];
    const std::string_view filler =
        info.fillers.empty() ? role : info.fillers[layout->roles.size()];
    std::optional<Atom> name = checker.values.word(given);
    if (given == nullptr && checker.plan.type_named.contains(filler)) {
      name = Atom{.location = node.key.location, .text = std::string(filler)};
    }
    // Slots with nothing in them would leave the map blank without a word.
    if (given == nullptr && !name && info.slot_size != nullptr) {
      checker.dropped.push_back(
          {type, node.value_location(), "nothing fills this layout's role " + in_quotes(role),
           "define a structure " + in_quotes(role) + ", or name another in the layout; " +
               in_quotes(std::string(role) + " none") + " leaves the slots empty"});
    }
    std::optional<Subject> subject;
    if (name && lower_case(name->text) != "none")
      subject = checker.used_subject(*name, {type, type});
    layout->roles.emplace_back();
    if (!subject) continue;
    const OriginId origin = given == nullptr ? layout->origin : checker.origin(given->key.location);
    if (info.slot_size == nullptr && subject->any_choice([&](const Subject& choice) {
          return checker.declarations[choice.type].stamp_size.has_value();
        })) {
      checker.reporter.error(
          name->location, "a stamp cannot fill the role " + in_quotes(role),
          "the layout hands it cells of any shape; place the stamp with a relation");
    }
    layout->roles.back() = {std::move(*subject), origin};
  }
  if (info.prepare != nullptr) check_figures(type, *layout, checker);
}

}  // namespace mapgen
