#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "api/art.hpp"
#include "api/records.hpp"
#include "api/scene.hpp"
#include "api/walk_record.hpp"
#include "generate/verdict.hpp"

// What is behind a mapgen_map: a Generator that holds the latest seed's Drawing, and the Records
// that C reads.
//
// Judging and measuring need the Drawing alone, and making the Records costs more than generating
// did. So they are made by the first call that reads them. Reading takes a const handle, which
// threads may share, hence the lock; later calls only test a flag.
namespace mapgen::api {

// What is kept from seed to seed of one plan.
struct Engine {
  explicit Engine(std::shared_ptr<const Plan> loaded);

  // Every level of the latest seed as a Map, for solving or playing.
  std::vector<Map> replay_levels();

  std::shared_ptr<const Plan> plan;
  Generator generator;
  Checklist checklist;
  Judge judge;
  std::optional<mapgen_quest> quest;
  std::optional<mapgen_gravity> gravity;
};

// A caller's own pointer, kept with a structure, and the function that frees it.
struct Attachment {
  void* pointer = nullptr;
  void (*release)(void*) = nullptr;
};

class LazyRecords {
 public:
  // Throws if memory is short.
  const Records& of(Generator& generator) const {
    if (!is_current_.load(std::memory_order_acquire)) describe(generator);
    return records_;
  }
  void forget() { is_current_.store(false, std::memory_order_relaxed); }

 private:
  void describe(Generator& generator) const;

  mutable std::mutex mutex_;
  mutable std::atomic<bool> is_current_ = false;
  mutable Records records_;
};

// Sets the message, and gives MAPGEN_FAILED.
mapgen_status fail(mapgen_map& map, std::string_view why);

// Null if the map is null or empty, or memory is short.
const Records* records_of(const mapgen_map* map) noexcept;

}  // namespace mapgen::api

struct mapgen_map {
  bool is_empty() const { return info.width == 0; }
  // These throw an Error if it is empty.
  void require_cells() const;
  const mapgen::Drawing& drawing() const;
  const mapgen::api::Records& records() const {
    require_cells();
    return lazy_records.of(engine->generator);
  }

  std::unique_ptr<mapgen::api::Engine> engine;
  bool is_whole = false;    // else it is a failed attempt, or empty
  mapgen::Failure failure;  // if it is a failed attempt
  mapgen_diagnostic failure_record{};
  mapgen_info info{};
  mapgen::api::LazyRecords lazy_records;
  std::vector<mapgen::api::Attachment> attachments;  // none, or one for each structure
  mapgen::api::WalkRecord walk;
  std::vector<mapgen::api::LayerRecord> layers;
  std::unique_ptr<mapgen::api::StarterRecord> starter;
  mapgen::api::SceneRecord scene;
  std::string rendered;
  std::string message;
};
