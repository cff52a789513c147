#include "commands/command.hpp"

#include <array>

namespace mapgen {

std::span<const CommandInfo> command_table() {
  static constexpr auto table = std::to_array<CommandInfo>({
      {"generate", "Make maps from a definition (the default command)",
       "mapgen dungeon --seed 42\n"
       "mapgen cave --size 120x60 --seeds 1..9 -o caves.png\n"
       "mapgen mine.struct --set rooms=12 --seeds 0..999 -f json",
       make_generate_command},
      {"audit", "Check the maps of many seeds, or maps from files, and explain failures",
       "mapgen audit dungeon --seeds 0..99999 --stat 'distance(start, stairs)'\n"
       "mapgen audit levels/*.struct --expect 'dead_doors == 0' -o report.xml\n"
       "mapgen audit --maps level.txt --walls '#' --expect 'reachable(\"@\", \">\")'",
       make_audit_command},
      {"find", "List the seeds whose maps meet a condition, or hold a scrap of text",
       "mapgen find dungeon --seeds 0..99999 --where 'distance(start, stairs) > 100'\n"
       "mapgen find rogue36 --seeds 0..32767 --like scrap.txt",
       make_find_command},
      {"merge", "Join the reports of an audit's shards",
       "mapgen audit dungeon --shard 1/2 -o 1.json\n"
       "mapgen audit dungeon --shard 2/2 -o 2.json\n"
       "mapgen merge 1.json 2.json",
       make_merge_command},
      {"watch", "Show a map and its verdict, and again whenever the definition is saved",
       "mapgen watch mine.struct --seed 1\n"
       "mapgen watch mine.struct --expect 'dead_doors == 0' -o mine.tmj",
       make_watch_command},
      {"why", "List the lines that painted a cell, the top one first",
       "mapgen why dungeon --seed 42 --at 30,8", make_why_command},
      {"diff", "Tell what an edit did to the maps and verdicts of many seeds",
       "mapgen diff old.struct new.struct --seeds 0..9999 --stat walkable\n"
       "git show HEAD:./mine.struct | mapgen diff - mine.struct",
       make_diff_command},
      {"render", "Convert existing maps to another format",
       "mapgen render maze.txt -f rounded\n"
       "mapgen render level.txt --walkable '.#+' -o level.png",
       make_render_command},
      {"tileset", "Write a Tiled tileset for a definition, to use or to paint over",
       "mapgen tileset village -o art.tsx\n"
       "mapgen village --tileset art.tsx -o level.tmj",
       make_tileset_command},
      {"solve", "Find the way through a map",
       "mapgen solve maze --seed 7 --method right-hand --animate\n"
       "mapgen solve --maps level.txt --from 1,1 --to 20,9 -f json",
       make_solve_command},
      {"play", "Walk out of a map yourself", "mapgen play maze --set width=30 --set height=10",
       make_play_command},
      {"check", "Report a definition's errors and warnings", "mapgen check --strict *.struct",
       make_check_command},
      {"lsp", "Serve an editor, as a language server on standard input and output", "mapgen lsp",
       make_lsp_command},
      {"list", "List the bundled definitions", "mapgen list", make_list_command},
      {"show", "Print a bundled definition, to start from", "mapgen show dungeon > mine.struct",
       make_show_command},
  });
  return table;
}

}  // namespace mapgen
