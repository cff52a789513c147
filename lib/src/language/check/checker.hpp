// The checker turns a Document's syntax trees into a Plan, or says what is wrong with them.
//
// It works in stages, which check_definition() in load.cpp calls in order: first what each
// structure says of itself, so that names can be used in any order; then what each holds; then what
// follows from the root down. A stage reports its mistakes and carries on, so that one run shows
// many. Whatever could be silently ignored is refused here, and not left to the generator.
#pragma once

#include <deque>
#include <map>

#include "language/check/names.hpp"
#include "language/check/properties.hpp"
#include "language/check/values.hpp"
#include "language/terms.hpp"

namespace mapgen {

// A structure as it was written.
struct Declaration {
  const Node* node = nullptr;  // null for void
  Properties properties;
  Placement defaults;
  std::vector<TypeId> bases;                             // what it is `like`, the nearest first
  bool is_only_a_name = false;                           // `as` gives it, and nothing defines it
  std::vector<std::pair<TypeId, const Value*>> options;  // of a one_of: types and weights
  std::optional<Size> stamp_size;
  const LayoutInfo* layout = nullptr;
  Properties layout_properties;
  std::optional<Size> layout_size;  // the default size that its layout gives it

  // A structure that this one makes, and how many levels of nesting further down.
  struct Use {
    TypeId type = void_type;
    int levels = 1;
    Location location;
  };
  std::vector<Use> uses;
  std::vector<std::pair<CellTerm, Location>> side_terms;  // its uses of `standing` and `reached`
  std::vector<int> variables;  // the Plan::variables that its own values added
};

// Where a statement stands.
struct StatementSite {
  TypeId owner = void_type;   // the structure whose text holds it
  TypeId parent = void_type;  // the structure that it runs on
  int levels = 1;             // from the owner down to what it makes
};

// A use of a reference. check_mentions() later makes sure that it can match something, which is
// known only once all has been read.
struct Mention {
  Reference reference;
  Location location;
  StatementSite site;
  bool is_tile_list = false;  // any one of the types will do, anywhere on the map
};

// Something that a structure says and that is not done. It is an error if the map can hold that
// structure, and otherwise only a warning, since it then changes no map.
struct DroppedText {
  TypeId owner = void_type;
  Location location;
  std::string message;
  std::string hint;
  std::optional<TypeId> heeded_in;  // it is done after all, if the map can hold this one
};

// What the stages share.
class Checker {
 public:
  Checker(const Document& document, const Values::Overrides& overrides, Reporter& messages,
          Plan& result);

  Reporter& reporter;
  Plan& plan;
  Values values;
  std::vector<Declaration> declarations;  // for each type
  std::vector<Mention> mentions;
  std::vector<DroppedText> dropped;
  std::int64_t stamp_cells = 0;
  std::deque<Node> given_names;  // stand-in nodes for the types that only `as` names

  // Records a statement's line in the catalog; location_of() gives the location back.
  OriginId origin(Location location);
  Location location_of(OriginId origin) const { return locations_.at(origin); }
  std::string name_of(TypeId type) const;

  Flags flags(const Node* node, std::span<const Flag> allowed);
  Flags placement_flags(const Node* node);
  // x, y, size_x, size_y and flags.
  Placement placement(const Properties& properties);
  const Value* keep(Value value);
  // The index of a set in the catalog.
  int tile_set(const TileSet& tiles, Location location);

  // A structure as a statement uses it. Needs every declaration, and no cycle of one_ofs.
  Subject subject(TypeId type, const Placement& overrides, Location location);
  // False, after an error, for a type that is only a name.
  bool require_definition(TypeId type, Location location);
  // Notes that a statement makes copies of a structure inside `holder`.
  void note_use(TypeId type, TypeId holder, const StatementSite& site, Location location);
  // The structure that a key names, with its use noted.
  std::optional<Subject> used_subject(const Atom& name, const StatementSite& site);
  std::optional<Reference> reference(const Atom& name, const StatementSite& site);

  // Null after a mistake, or for a null formula.
  std::unique_ptr<Expression> cell_expression(const Formula* formula, const StatementSite& site);
  // For the expression of that key. Its references are noted as mentions.
  FormulaScope formula_scope(std::string_view key, const StatementSite& site);

 private:
  void resolve_ground(TypeId thing, const StatementSite& site, Location location);
  Subject subject_via(TypeId type, Placement overrides, std::vector<TypeId>& via,
                      Location location);
  void fill_in_size(Subject& choice, Location location);
  const Value* constant(std::int64_t number, Unit unit = Unit::cells);

  std::map<OriginId, Location> locations_;
  std::map<std::string, int> sets_;  // by their members' bytes
  std::map<OtherNames, int> vias_;
  std::map<std::pair<std::int64_t, Unit>, const Value*> constants_;
};

// The hint for an unknown key that would be valid somewhere else, or "".
std::string hint_for_misplaced(const Node& unknown, bool is_relation, const Plan& plan);

// The stages, in order.
void declare_fields(const Document& document, Checker& checker);
void declare_structures(const Document& document, Checker& checker);
// Layouts' settings and stamps, which the contents of other structures depend on.
void check_sizes_and_stamps(Checker& checker);
void check_contents(TypeId type, Checker& checker);
// Parts of declare_structures().
void declare_given_names(const Document& document, Checker& checker);
void inherit_properties(Checker& checker);
void declare_stamp(Declaration& declaration, Checker& checker);
void count_stamp_cells(std::int64_t cells, Location location, Checker& checker);
// Parts of check_sizes_and_stamps().
void check_layout_settings(TypeId type, Checker& checker);
std::optional<Size> size_from_figures(TypeId type, Checker& checker);
std::unique_ptr<Stamp> check_stamp(TypeId type, Checker& checker);
// Parts of check_contents().
void check_symmetry(TypeId type, Checker& checker);
void check_data(TypeId type, Checker& checker);
std::vector<Relation> check_relations(std::span<const Node* const> blocks,
                                      const StatementSite& site, Checker& checker);
void check_layout_roles(TypeId type, Checker& checker);
std::shared_ptr<const RewritePlan> check_rewrite(TypeId type, Checker& checker);
void check_figures(TypeId type, LayoutPlan& layout, Checker& checker);
// Reports a stamp that is to be painted, and can only be looked for.
void refuse_kinds(const Stamp& stamp, Checker& checker);
std::vector<Check> check_expressions(std::string_view key, TypeId type, Checker& checker);

// Reports structures that contain themselves or nest too deep. Gives those that `root` can hold,
// each before all that it makes.
std::vector<TypeId> check_nesting(TypeId root, Checker& checker);
// Reports rules of play that a symmetry would leave facing the wrong way.
void check_symmetric_rules(std::span<const TypeId> used, Checker& checker);
void report_dropped_text(std::span<const TypeId> used, Checker& checker);
void check_mentions(std::span<const TypeId> used, Checker& checker);
// Reports sizes that can never fit, and counts that are always too many.
void check_fit(std::span<const TypeId> used, Checker& checker);

}  // namespace mapgen
