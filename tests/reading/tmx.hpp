#pragma once

#include <string>

#include "reading/reading.hpp"

namespace mapgen::test {

// A map of 3x2 cells, of 16 pixels each.
inline std::string tmx(const std::string& contents, const std::string& more = "") {
  return R"(<?xml version="1.0"?><map width="3" height="2" tilewidth="16" tileheight="16" )" +
         more + '>' + contents + "</map>";
}

inline std::string layer(const std::string& name, const std::string& data,
                         const std::string& encoding = R"(encoding="csv")") {
  return "<layer name=\"" + name + R"(" width="3" height="2"><data )" + encoding + '>' + data +
         "</data></layer>";
}

inline std::string flagged(int id, const std::string& name, const std::string& property,
                           bool value) {
  return "<tile id=\"" + std::to_string(id) + "\" class=\"" + name +
         R"("><properties><property type="bool" name=")" + property + "\" value=\"" +
         (value ? "true" : "false") + "\"/></properties></tile>";
}

inline std::string tileset(const std::string& tiles) {
  return R"(<tileset firstgid="1" tilewidth="16" tileheight="16">)" + tiles + "</tileset>";
}

inline std::string objects(const std::string& items) {
  return R"(<objectgroup name="things">)" + items + "</objectgroup>";
}

inline const std::string ground = layer("ground", "1,1,1,1,1,1");

}  // namespace mapgen::test
