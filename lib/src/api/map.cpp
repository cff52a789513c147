#include "api/map.hpp"

#include "api/definition.hpp"
#include "api/guard.hpp"
#include "audit/seeds.hpp"
#include "base/text.hpp"
#include "drawing/replay.hpp"

namespace mapgen::api {
namespace {

void replace(Attachment& attachment, Attachment next) {
  const Attachment old = std::exchange(attachment, next);
  if (old.pointer != nullptr && old.pointer != next.pointer && old.release != nullptr) {
    old.release(old.pointer);
  }
}

// Release children first, since a child's attachment may point to its parent's.
void release_attachments(mapgen_map& map) {
  for (; !map.attachments.empty(); map.attachments.pop_back()) replace(map.attachments.back(), {});
}

void generate(mapgen_map& map, const std::shared_ptr<const Plan>& plan, std::uint64_t seed) {
  if (!map.engine || map.engine->plan != plan) map.engine = std::make_unique<Engine>(plan);
  Generator& generator = map.engine->generator;
  map.is_whole = generator.generate(seed);
  map.info = info_of(generator);
  if (map.is_whole) return;
  const Failure& failure = map.failure = generator.failure();
  map.message = failure.message;
  map.failure_record = {1, failure.origin.file.c_str(), failure.origin.line,   0,
                        0, failure.reason.c_str(),      failure.advice.c_str()};
}

// seed() gives the number, and may throw.
template <typename Seed>
mapgen_status regenerate(mapgen_map* map, const mapgen_definition* definition, Seed seed) {
  const mapgen_status status = guard(map, [&](mapgen_map& self) {
    release_attachments(self);
    self.lazy_records.forget();
    generate(self, plan_of(definition), seed());
    return self.is_whole ? MAPGEN_OK : MAPGEN_FAILED;
  });
  if (status == MAPGEN_ERROR && map != nullptr) {
    map->info = {};
    map->engine.reset();  // it may have been stopped halfway
  }
  return status;
}

}  // namespace

Engine::Engine(std::shared_ptr<const Plan> loaded)
    : plan(std::move(loaded)), generator(*plan), checklist(*plan), judge(checklist) {
  if (const std::optional<Quest>& own = plan->catalog.quest) {
    quest = {own->from.text.c_str(), own->to.text.c_str(), own->allow_stuck};
  }
  if (const std::optional<Gravity>& own = plan->catalog.gravity) {
    gravity = {own->power.jump, own->power.leap, own->body, own->fall.value_or(-1), own->spare};
  }
}

std::vector<Map> Engine::replay_levels() {
  std::vector<Map> levels(generator.level_count());
  for (int index = 0; index < generator.level_count(); ++index)
    replay(generator.drawing(index), levels[index]);
  return levels;
}

mapgen_status fail(mapgen_map& map, std::string_view why) {
  map.message = why;
  return MAPGEN_FAILED;
}

void LazyRecords::describe(Generator& generator) const {
  const std::lock_guard lock(mutex_);
  if (is_current_.load(std::memory_order_relaxed)) return;
  records_.describe(generator);
  is_current_.store(true, std::memory_order_release);
}

const Records* records_of(const mapgen_map* map) noexcept {
  if (map == nullptr || map->is_empty()) return nullptr;
  try {
    return &map->records();
  } catch (const std::exception&) {
    return nullptr;
  }
}

}  // namespace mapgen::api

using namespace mapgen::api;

void mapgen_map::require_cells() const {
  if (is_empty()) throw mapgen::Error("no map has been generated");
}

const mapgen::Drawing& mapgen_map::drawing() const {
  require_cells();
  return engine->generator.drawing();
}

mapgen_map* mapgen_map_new() { return new (std::nothrow) mapgen_map; }

void mapgen_map_free(mapgen_map* map) {
  if (map != nullptr) release_attachments(*map);
  delete map;
}

const char* mapgen_map_message(const mapgen_map* map) { return message_of(map); }

mapgen_status mapgen_generate(mapgen_map* map, const mapgen_definition* definition, uint64_t seed) {
  return regenerate(map, definition, [&] { return seed; });
}

mapgen_status mapgen_generate_text(mapgen_map* map, const mapgen_definition* definition,
                                   const char* seed) {
  return regenerate(map, definition,
                    [&] { return mapgen::parse_seed(required(seed, "the seed")).number; });
}

mapgen_status mapgen_select_level(mapgen_map* map, int level) {
  return guard(map, [&](mapgen_map& self) {
    self.require_cells();
    if (level < 1 || level > self.info.levels) {
      throw mapgen::Error("there is no level " + std::to_string(level) + ": the last is " +
                          std::to_string(self.info.levels));
    }
    release_attachments(self);
    self.lazy_records.forget();
    self.engine->generator.select_level(level - 1);
    self.info = info_of(self.engine->generator);
    return MAPGEN_OK;
  });
}

const mapgen_diagnostic* mapgen_map_failure(const mapgen_map* map) {
  return map != nullptr && !map->is_empty() && !map->is_whole ? &map->failure_record : nullptr;
}

mapgen_status mapgen_attach(mapgen_map* map, int structure, void* pointer, void (*release)(void*)) {
  return guard(map, [&](mapgen_map& self) {
    if (structure < 0 || structure >= self.info.structure_count) {
      throw mapgen::Error("the map has no structure " + std::to_string(structure));
    }
    self.attachments.resize(self.info.structure_count);
    replace(self.attachments[structure], {pointer, release});
    return MAPGEN_OK;
  });
}

void* mapgen_attached(const mapgen_map* map, int structure) {
  if (map == nullptr || structure < 0 || structure >= std::ssize(map->attachments)) return nullptr;
  return map->attachments[structure].pointer;
}

mapgen_status mapgen_judge(mapgen_map* map) {
  return guard(map, [](mapgen_map& self) {
    self.require_cells();
    if (!self.is_whole) return fail(self, mapgen::Checklist::generated_name);
    Engine& engine = *self.engine;
    for (const int check : engine.judge.judge(engine.generator)) {
      self.message += engine.checklist.checks()[check].expression.text + '\n';
    }
    return self.message.empty() ? MAPGEN_OK : MAPGEN_FAILED;
  });
}

mapgen_status mapgen_measure(mapgen_map* map, const char* expression, int64_t* value) {
  return guard(map, [&](mapgen_map& self) {
    self.require_cells();
    required(value, "the place for the value");
    const mapgen::Expression query = mapgen::compile_query(required(expression, "the expression"),
                                                           "expression", self.engine->plan.get());
    if (!self.is_whole) return fail(self, "this seed gave no map to measure");
    mapgen::Measures measures;
    measures.reset(self.engine->generator.view(), self.engine->generator.stack());
    const mapgen::Quantity quantity = query.evaluate(measures);
    if (!quantity) return fail(self, mapgen::in_quotes(query.text) + " is undefined");
    *value = *quantity;
    return MAPGEN_OK;
  });
}
