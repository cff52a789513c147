// What each release wrote is kept in a folder of its own, and tested against today's program and
// library. Those files are never updated: a test that fails here is a broken promise.
#pragma once

#include <filesystem>
#include <string>

#include "support/expect.hpp"

namespace mapgen::test {

// A shell that has a release's files, and `keeps OLD`, which says whether the JSON on its input
// has every field of that file with the same value. Later releases may add fields.
struct Release : Shell {
  explicit Release(const std::string& version) {
    std::filesystem::copy(MAPGEN_SOURCE_DIR "/tests/release/" + version, folder());
  }

  std::string output(const std::string& command) const {
    return output_of(*this, R"(keeps() { jq --slurpfile old "$1" '
      def keeps($old): . as $new | type == ($old | type) and
        if type == "object" then all($old | keys[]; . as $key | $new | has($key) and
                                                    (.[$key] | keeps($old[$key])))
        elif type == "array" then length == ($old | length) and
                                  all(keys[]; . as $at | $new[$at] | keeps($old[$at]))
        else . == $old end;
      keeps($old[0])'; }
      )" + command);
  }
};

}  // namespace mapgen::test
