// The settings of a layout that name stamps or tiles, and the model that it makes of them.
#include <algorithm>

#include "base/text.hpp"
#include "language/check/checker.hpp"
#include "language/check/names.hpp"

namespace mapgen {
namespace {

using SettingForm = SettingInfo::Form;

class FigureReader {
 public:
  FigureReader(TypeId owner, LayoutPlan& layout, Checker& checker)
      : owner_(owner), layout_(layout), checker_(checker), plan_(checker.plan) {}

  void read() {
    const Properties& properties = checker_.declarations[owner_].layout_properties;
    const std::span<const SettingInfo> settings = layout_.info->settings;
    sources_.tiles = plan_.catalog.tiles;
    sources_.tiles_named.resize(settings.size());
    for (setting_ = 0; setting_ < std::ssize(settings); ++setting_) {
      const Value& value = layout_.settings[setting_];
      if (value.empty()) return;
      sources_.are_settings_known = sources_.are_settings_known && !value.has_variables();
      sources_.settings.push_back(value.has_variables() ? 0 : value.highest());
      read_setting(settings[setting_], properties[settings[setting_].name]);
    }
    // A broken stamp would make the layout report a second, misleading error.
    if (checker_.reporter.error_count() > 0) return;
    Preparation preparation = layout_.info->prepare(sources_);
    layout_.model = std::move(preparation.model);
    if (layout_.model) return;
    checker_.reporter.error(checker_.location_of(layout_.origin), preparation.error,
                            preparation.hint);
  }

 private:
  void read_setting(const SettingInfo& setting, const Node* given) {
    const Value& value = layout_.settings[setting_];
    if (setting.is_fixed && (value.has_variables() || value.lowest() != value.highest())) {
      checker_.reporter.error(given->value_location(),
                              in_quotes(setting.name) + " cannot differ from map to map",
                              "give it one number");
    }
    if (setting.form == SettingForm::tiles) {
      for (const Item& item : checker_.values.words(given)) read_tiles(item.atom);
    } else if (setting.form == SettingForm::choices) {
      entry_ = 0;
      for (const Item& item : checker_.values.words(given)) read_choice(item.atom);
    } else if (setting.names_structures() && given == nullptr) {
      checker_.reporter.error(checker_.location_of(layout_.origin),
                              "this layout needs " + in_quotes(setting.name),
                              "add " + in_quotes(std::string(setting.name) + " NAME") + ", for " +
                                  std::string(setting.summary));
    } else if (setting.names_structures()) {
      entry_ = 0;
      const std::optional<Atom> name = checker_.values.word(given);
      if (name && setting.form == SettingForm::stamp) read_sample(*name);
      if (name && setting.form == SettingForm::choice) read_choice(*name);
    }
  }

  void read_tiles(const Atom& name) {
    const std::vector<TypeId> types = find_tile_types(name, plan_, checker_.reporter);
    if (types.empty()) return;
    checker_.mentions.push_back(
        {{name.text, false, {}, "", types}, name.location, {owner_, owner_}, true});
    for (const TypeId type : types) {
      sources_.tiles_named[setting_].push_back(
          static_cast<TileIndex>(plan_.catalog.types[type].tile));
    }
  }

  // No copy of a sample is made, only of what its characters stand for.
  void read_sample(const Atom& name) {
    const std::optional<TypeId> type =
        find_type(name.text, name.location, plan_, checker_.reporter);
    if (!type) return;
    const Declaration& declaration = checker_.declarations[*type];
    const Subject& sample = layout_.named.emplace_back(Subject{*type, 0, declaration.defaults});
    if (!add_figure({&sample}, name.location)) return;
    for (const Stamp::Piece& piece : plan_.blueprints[*type].stamp->pieces) {
      const std::string& shown = plan_.catalog.types[piece.subject.type].name;
      checker_.used_subject({.location = name.location, .text = shown}, {owner_, owner_});
    }
    for (const std::string_view key : {"relations", "layout", "rewrite", "ensure"}) {
      if (*type == owner_ || declaration.properties[key] == nullptr) continue;
      checker_.dropped.push_back(
          {owner_, name.location,
           "only the stamp of a sample is used, and not its " + in_quotes(key),
           "move that to " + checker_.name_of(owner_) + ", or leave it out", type});
    }
  }

  void read_choice(const Atom& name) {
    std::optional<Subject> subject = checker_.used_subject(name, {owner_, owner_});
    if (subject) add_choices({&layout_.named.emplace_back(std::move(*subject))}, name.location);
    ++entry_;
  }

  void add_choices(std::vector<const Subject*> path, Location location) {
    const Subject& last = *path.back();
    for (const Subject& option : last.options) {
      path.push_back(&option);
      add_choices(path, location);
      path.pop_back();
    }
    if (!last.options.empty() || !add_figure(path, location)) return;
    Flags others = last.placement.flags;
    for (const Flag flag : {Flag::rotate, Flag::mirror, Flag::replace, Flag::deal})
      others.set(flag, false);
    if (last.placement.x != nullptr || last.placement.y != nullptr || others.bits != 0) {
      checker_.reporter.error(
          location, "the layout decides where " + checker_.name_of(last.type) + " goes",
          "leave out its x and y, and all flags but ROTATE, MIRROR and REPLACE");
    }
  }

  bool add_figure(const std::vector<const Subject*>& path, Location location) {
    const Subject& choice = *path.back();
    const Stamp* stamp = plan_.blueprints[choice.type].stamp.get();
    if (stamp == nullptr) {
      checker_.reporter.error(location, checker_.name_of(choice.type) + " has no stamp",
                              in_quotes(layout_.info->settings[setting_].name) + " is " +
                                  std::string(layout_.info->settings[setting_].summary));
      return false;
    }
    refuse_kinds(*stamp, checker_);
    count_stamp_cells(stamp->size.area() * Orientation::count, location, checker_);
    Figure figure{setting_, entry_, checker_.name_of(choice.type), stamp->pattern(),
                  choice.placement.flags.orientations()};
    for (const Stamp::Piece& piece : stamp->pieces) {
      std::vector<TileIndex>& tiles = figure.tiles.emplace_back();
      piece.subject.for_each_choice([&](const Subject& shown) {
        tiles.push_back(static_cast<TileIndex>(std::max(plan_.catalog.types[shown.type].tile, 0)));
      });
    }
    figure.can_be_picked = std::ranges::none_of(
        path, [](const Subject* step) { return step->weight != nullptr && step->weight->is(0); });
    sources_.figures.push_back(std::move(figure));
    layout_.figures.push_back(path);
    return true;
  }

  TypeId owner_;
  LayoutPlan& layout_;
  Checker& checker_;
  const Plan& plan_;
  LayoutSources sources_;
  int setting_ = 0;
  int entry_ = 0;
};

}  // namespace

std::optional<Size> size_from_figures(TypeId type, Checker& checker) {
  const LayoutPlan& layout = *checker.plan.blueprints[type].layout;
  // The size is worked out twice, with drawn params at either extreme. It is known only if both
  // agree.
  std::vector<std::int64_t> highest;
  std::vector<std::int64_t> other;
  for (int index = 0; index < std::ssize(layout.settings); ++index) {
    const Value& value = layout.settings[index];
    const bool is_known = !value.empty() && !value.has_variables();
    highest.push_back(is_known ? value.highest() : layout.info->settings[index].most);
    other.push_back(is_known ? value.highest() : layout.info->settings[index].least);
  }
  // Whatever is wrong with the name is reported when the figures are read.
  const Node* given = checker.declarations[type].layout_properties[layout.info->settings[0].name];
  const std::vector<Item> items =
      checker.values.expanded(given != nullptr ? given->items : std::vector<Item>{});
  const auto named = checker.plan.type_named.find(items.empty() ? "" : items.front().atom.text);
  if (named == checker.plan.type_named.end()) return std::nullopt;
  for (const TypeId choice : checker.plan.containment.choices_of(named->second)) {
    if (const std::optional<Size> size = checker.declarations[choice].stamp_size) {
      const Size whole = layout.info->size_from_figure(highest, *size);
      if (whole == layout.info->size_from_figure(other, *size)) return whole;
      break;
    }
  }
  return std::nullopt;
}

void check_figures(TypeId type, LayoutPlan& layout, Checker& checker) {
  FigureReader(type, layout, checker).read();
}

}  // namespace mapgen
