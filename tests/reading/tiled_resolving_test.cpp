// What Tiled itself makes of a map: inherited classes and properties, offsets, flips and shapes.
#include "reading/tmx.hpp"

namespace mapgen::test {
namespace {

std::string property(const std::string& name, bool value) {
  return R"(<properties><property type="bool" name=")" + name + "\" value=\"" +
         (value ? "true" : "false") + "\"/></properties>";
}

// The layer with more attributes, and with elements before its data.
std::string layer_with(const std::string& data, const std::string& attributes,
                       const std::string& inner = "") {
  return replaced(replaced(layer("upper", data), "width", attributes + " width"), "<data",
                  inner + "<data");
}

std::string shaped(int id, const std::string& shapes, const std::string& more = "") {
  return "<tile id=\"" + std::to_string(id) + "\">" + more + "<objectgroup>" + shapes +
         "</objectgroup></tile>";
}

const std::string corner_wall = layer("walls", "9,0,0,0,0,0");

TEST_CASE_FIXTURE(Shell, "an object beats its template, that its tile, and that its class") {
  output_of(*this, "mkdir -p maps/deep");
  write("game.tiled-project", R"({"propertyTypes":[
      {"name":"Mood","values":["calm"]},
      {"name":"Rock","type":"class","useAs":["tile","object","layer"],
       "members":[{"name":"solid","type":"bool","value":true}]},
      {"name":"Dust","type":"class","useAs":["map"],
       "members":[{"name":"solid","type":"bool","value":true}]},
      {"name":"Body","type":"class","useAs":["property"],
       "members":[{"name":"solid","type":"bool","value":true}]},
      {"name":"Crate","type":"class","useAs":["object"],
       "members":[{"name":"body","type":"class","propertyType":"Body","value":{}}]}]})");
  write("maps/deep/set.tsx",
        R"(<tileset tilewidth="16" tileheight="16"><tile id="0" type="Rock"/>)" +
            flagged(1, "Rock", "solid", false) + "</tileset>");
  const auto model = [](int gid, const std::string& inner) {
    return R"(<template><tileset firstgid="5" source="set.tsx"/><object gid=")" +
           std::to_string(gid) + R"(" width="16" height="16">)" + inner + "</object></template>";
  };
  write("maps/deep/hard.tx", model(6, property("solid", true)));
  write("maps/deep/bare.tx", model(5, ""));
  const auto blocks = [&](const std::string& contents, const std::string& list = "solid") {
    write("maps/deep/a.tmx",
          tmx(R"(<tileset firstgid="1" source="set.tsx"/>)" + corner_wall + contents));
    return output_of(*this, "mapgen render -q maps/deep/a.tmx --walls walls," + list).at(1) == '#';
  };
  const auto object = [](const std::string& attributes, const std::string& inner = "") {
    const bool is_picture = contains(attributes, "gid") || contains(attributes, "template");
    return objects(std::string("<object x=\"16\" y=\"") + (is_picture ? "16" : "0") + "\" " +
                   attributes + '>' + inner + "</object>");
  };
  const std::string body = R"(<properties><property name="body" type="class" propertytype="Body">)";

  CHECK(blocks(layer("a", "0,1,0,0,0,0")));
  CHECK(!blocks(layer("a", "0,2,0,0,0,0")));
  CHECK(blocks(layer_with("0,7,0,0,0,0", R"(class="Rock")")));
  CHECK(blocks(object(R"(class="Rock")")));
  CHECK(!blocks(object(R"(class="Dust")")));
  CHECK(blocks(object(R"(gid="1")")));
  CHECK(!blocks(object(R"(gid="1" class="Moss")")));
  CHECK(!blocks(object(R"(gid="1" class="Moss")"), "rock"));
  CHECK(!blocks(object(R"(gid="2")")));
  CHECK(blocks(object(R"(gid="2")", property("solid", true))));
  CHECK(blocks(object(R"(template="hard.tx")")));
  CHECK(!blocks(object(R"(template="hard.tx")", property("solid", false))));
  CHECK(blocks(object(R"(template="bare.tx" type="")")));
  CHECK(blocks(object(R"(template="bare.tx")"), "1"));
  CHECK(blocks(object(R"(class="Crate")")));
  CHECK(blocks(object(R"(class="Crate")"), "body.solid"));
  CHECK(blocks(object("", body + "</property></properties>")));
  CHECK(!blocks(
      object(R"(class="Crate")", body + property("solid", false) + "</property></properties>")));
  CHECK(blocks(
      object(
          "",
          R"(<properties><property name="is" propertytype="Is" value="wet,hard"/></properties>)"),
      "is=hard"));

  // The nearest project counts, and before Tiled 1.9 its classes were in another file.
  write("maps/old.tiled-project", R"({"objectTypesFile":"types.xml"})");
  write("maps/types.xml", R"(<objecttypes><objecttype name="Moss">
      <property name="solid" type="bool" default="true"/></objecttype></objecttypes>)");
  CHECK(blocks(object(R"(type="Moss")")));
  CHECK(!blocks(object(R"(type="Rock")")));

  write("maps/old.tiled-project", R"({"propertyTypes":[{"name":"Rock","members":[
      {"name":"again","propertyType":"Rock","value":{}}]}]})");
  check_refused(*this, "mapgen render maps/deep/a.tmx --walls walls", "'Rock' holds itself");
  write("maps/old.tiled-project", "{");
  check_refused(*this, "mapgen render maps/deep/a.tmx --walls walls",
                "old.tiled-project:1: bad JSON");
}

TEST_CASE("a layer's property `walkable` counts, and what blocks wins") {
  const std::string blocking = layer_with("0,1,0,0,1,0", "", property("walkable", false));
  CHECK(plan_in("a.tmx", tmx(ground + blocking)) == ".#./.#./");
  CHECK(plan_in("a.tmx", tmx(tileset(flagged(0, "grass", "walkable", true)) + ground + blocking)) ==
        ".#./.#./");
  CHECK(plan_in("a.tmx", tmx(layer_with("0,1,0,0,1,0", "", property("walkable", true)))) ==
        " . / . /");
  CHECK(plan_in("a.tmx", tmx(ground + "<group>" + property("walkable", false) +
                             objects(R"(<object x="0" y="0" width="32" height="16"/>)") +
                             "</group>")) == "##./.../");
}

TEST_CASE("a hidden layer blocks, but opens nothing unless it is named") {
  const std::string below =
      tileset(flagged(0, "grass", "walkable", true) + flagged(1, "water", "walkable", false)) +
      layer("lower", "1,2,1,1,2,1");
  const std::string upper = layer_with("2,1,0,0,0,0", R"(visible="0")");
  CHECK(plan_in("a.tmx", tmx(below + layer("upper", "2,1,0,0,0,0"))) == "#../.#./");
  CHECK(plan_in("a.tmx", tmx(below + upper)) == "##./.#./");
  CHECK(plan_in("a.tmx", tmx(below + R"(<group visible="0">)" + layer("a", "2,1,0,0,0,0") +
                             "</group>")) == "##./.#./");
  CHECK(plan_in("a.tmx", tmx(below + upper), {.walkable = "grass"}) == "##./.#./");
  CHECK(plan_in("a.tmx", tmx(below + upper), {.walkable = "upper"}) == "..#/###/");
  const std::string gap =
      tileset(flagged(0, "grass", "walkable", true)) + layer("lower", "1,0,1,1,0,1");
  CHECK(plan_in("a.tmx", tmx(gap + layer_with("1,1,0,0,0,0", R"(visible="0")"))) ==
        plan_in("a.tmx", tmx(gap)));
  const std::string tiles = R"(grass { glyph "." }  water { glyph "~"  kind obstacle })";
  CHECK(plan_in("a.tmx", tmx(below + upper), with_legend(tiles)) == "##./.#./");
  CHECK(plan_in("a.tmx", tmx(below + upper), with_legend(tiles + "upper { glyph \"=\" }")) ==
        "#../.#./");
}

TEST_CASE("a tileset's offset moves a tile object, scaled and rotated with it") {
  const auto rock = [](const std::string& attributes) {
    return plan_in("a.tmx",
                   tmx(tileset(R"(<tileoffset x="16" y="0"/>)") + ground +
                       objects(R"(<object gid="1" )" + attributes + "/>")),
                   {.walls = "things"});
  };
  CHECK(rock(R"(x="0" y="16")") == ".#./.../");
  CHECK(rock(R"(x="-32" y="16" width="32" height="16")") == "##./.../");
  CHECK(rock(R"(x="0" y="0" rotation="90")") == ".../#../");
}

TEST_CASE("a flip or a rotation turns a ledge") {
  const ReadOptions options = with_legend("include \"things\"");
  const std::string set =
      tileset(R"(<tile id="0" class="floor"/><tile id="1" class="ledge_east"/>)");
  const std::string flipped = layer("a", "2,2147483650,1073741826,536870914,2684354562,1610612738");
  CHECK(written(read_maps("a.tmx", tmx(set + flipped), options).at(0), "ascii") == "→←→\n↓↓↑\n");
  const auto way_of = [&](const std::string& contents, const std::string& more = "") {
    return read_maps("a.tmx", tmx(set + contents, more), options).at(0).tile_at({1, 0}).way;
  };
  CHECK(way_of(flipped) == west);
  CHECK(way_of(layer("a", "1,2147483650,1,1,1,1"), R"(orientation="isometric")") == south);
  CHECK(way_of(ground + objects(R"(<object gid="2147483650" x="16" y="0" rotation="90"/>)")) ==
        north);
  check_unread(
      "a.tmx",
      tmx(set + ground + objects(R"(<object class="ledge_east" x="8" y="8" rotation="45"/>)")),
      "leads along no row or column", options);
}

TEST_CASE("a collision shape blocks the cells whose middles it covers") {
  const auto plan = [](const std::string& tile, const std::string& data = "0,0,0,0,2,0",
                       const ReadOptions& options = {}) {
    return plan_in(
        "a.tmx",
        tmx(tileset(flagged(8, "wall", "walkable", false) + tile) + corner_wall + layer("a", data)),
        options);
  };
  const std::string box = R"(<object class="hard" x="0" y="0" width="16" height="16"/>)";
  const std::string open = "#../.../";
  const std::string shut = "#../.#./";
  CHECK(plan(shaped(1, box)) == shut);
  CHECK(plan(shaped(1, R"(<object x="0" y="0" width="16" height="8"/>)")) == shut);
  CHECK(plan(shaped(1, R"(<object x="0" y="0" width="16" height="4"/>)")) == open);
  CHECK(plan(shaped(1, R"(<object x="7" y="7" width="9" height="9"><ellipse/></object>)")) == open);
  CHECK(plan(shaped(1, R"(<object x="0" y="0"><polygon points="0,0 16,4 4,16"/></object>)")) ==
        shut);
  CHECK(plan(shaped(1, R"(<object x="0" y="0"><polygon points="0,0 12,0 0,12"/></object>)")) ==
        open);
  CHECK(plan(shaped(1, box, property("walkable", true)), "0,2,2,2,2,2") == open);
  CHECK(plan(shaped(1, box), "0,0,0,0,2,0", {.walls = "wall"}) == open);
  CHECK(plan(shaped(1, box), "0,0,0,0,2,0", {.walls = "wall,hard"}) == shut);
  CHECK(plan(shaped(1, box), "0,2,2,2,2,2",
             with_legend(R"(wall { glyph "#" kind wall }  a { glyph "." })")) == open);

  // A large tile stands on the bottom left of its cell.
  const std::string tree = shaped(1, R"(<object x="16" y="0" width="16" height="16"/>)",
                                  R"(<image source="a.png" width="32" height="32"/>)");
  CHECK(plan(tree) == "#.#/.../");
  CHECK(plan(tree, "0,0,0,0,2147483650,0") == "##./.../");
  CHECK(plan_in("a.tmx", tmx(tileset(shaped(1, box)) + layer("a", "1,2,1,0,0,0"))) == ".#./.../");
  CHECK(
      plan_in("a.tmx", tmx(tileset(tree) + ground +
                           objects(R"(<object gid="2" x="0" y="32" width="32" height="32"/>)"))) ==
      ".#./.../");
}

TEST_CASE("a listed line is refused, as a grid has no walls between cells") {
  for (const std::string line : {R"(<object x="16" y="0"><polyline points="0,0 0,16"/></object>)",
                                 R"(<object x="16" y="0" height="32"/>)"}) {
    check_unread("a.tmx", tmx(ground + objects(line)), "is a line", {.walls = "things"});
    CHECK(plan_in("a.tmx", tmx(corner_wall + objects(line)), {.walls = "walls"}) == "#../.../");
  }
  const std::string rail = shaped(0, R"(<object class="rail" x="0" y="0" width="2" height="16"/>)");
  check_unread("a.tmx", tmx(tileset(rail) + ground), "the middle of no cell", {.walls = "rail"});
  check_unread("a.tmx", tmx(corner_wall + R"(<imagelayer name="Hills"/>)"), "an image layer",
               {.walls = "walls,hills"});
}

TEST_CASE("a layer that is half a tile off is refused only where that matters") {
  const std::string half = layer_with("0,0,0,0,1,1", R"(offsetx="8")");
  CHECK(plan_in("a.tmx", tmx(corner_wall + half), {.walls = "walls"}) == "#../.../");
  check_unread("a.tmx", tmx(corner_wall + half), "offset by half a tile", {.walls = "upper"});
  CHECK(plan_in("a.tmx", tmx(layer_with("1,0,0,0,1,1", R"(offsetx="-8" offsety="-8")")),
                {.walls = "upper"}) == "#../.##/");
}

}  // namespace
}  // namespace mapgen::test
