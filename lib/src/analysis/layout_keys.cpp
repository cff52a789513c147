#include "analysis/layout_keys.hpp"

#include <array>
#include <deque>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace mapgen::analysis {
namespace {

constexpr auto role_words = std::to_array<std::string_view>({"none"});

ValueKind kind_of_setting(const SettingInfo& setting) {
  if (setting.form == SettingInfo::Form::tiles) return ValueKind::tile;
  if (setting.form == SettingInfo::Form::text) return ValueKind::text;
  return setting.names_structures() ? ValueKind::structure : ValueKind::plain;
}

std::string help_of_setting(const SettingInfo& setting) {
  using Form = SettingInfo::Form;
  if (setting.form == Form::text || setting.names_structures()) return std::string(setting.summary);
  return std::string(setting.summary) + "; by default " +
         (setting.form == Form::word      ? std::string(setting.words[setting.standard])
          : setting.form == Form::percent ? std::to_string(setting.standard) + '%'
                                          : std::to_string(setting.standard));
}

struct LayoutKeyTable {
  LayoutKeyTable() {
    for (const LayoutInfo& layout : layout_table()) {
      std::vector<KeyInfo>& rows = keys.emplace_back();
      for (const SettingInfo& setting : layout.settings) {
        rows.push_back({.name = setting.name,
                        .help = texts.emplace_back(help_of_setting(setting)),
                        .words = setting.words,
                        .takes = kind_of_setting(setting)});
      }
      for (std::size_t role = 0; role < layout.roles.size(); ++role) {
        const std::string_view filler =
            (layout.fillers.empty() ? layout.roles : layout.fillers)[role];
        rows.push_back({.name = layout.roles[role],
                        .help = texts.emplace_back(
                            "the structure that fills this role; by default " + in_quotes(filler)),
                        .words = role_words,
                        .takes = ValueKind::structure});
      }
    }
  }

  std::deque<std::string> texts;
  std::vector<std::vector<KeyInfo>> keys;  // for each layout
};

}  // namespace

std::span<const KeyInfo> layout_keys(const LayoutInfo& layout) {
  static const LayoutKeyTable table;
  return table.keys[&layout - layout_table().data()];
}

}  // namespace mapgen::analysis
