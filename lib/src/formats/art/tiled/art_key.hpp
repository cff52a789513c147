#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "formats/art/strata.hpp"
#include "formats/write/tiled/record.hpp"

namespace mapgen {

// Works out, for a map in the user's art, which tile of its legend each piece of art stands for.
class ArtKeyMaker {
 public:
  ArtKeyMaker() = default;
  // From a tileset in Tiled's JSON spelling.
  explicit ArtKeyMaker(const nlohmann::json& tileset);

  ArtKey key_of(const Strata& strata, const TiledLevel& level) const;

 private:
  std::string name_;
  std::map<Gid, bool> walkable_;  // of the tiles that have that property, by id
};

}  // namespace mapgen
