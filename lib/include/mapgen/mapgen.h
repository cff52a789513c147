/* mapgen: grid maps from a definition and a seed. C99.
 *
 * Ownership. Each handle comes from its _new function, which gives NULL if memory is short, and
 * goes to its _free function, in any order. Whatever you pass in is copied. Whatever comes out
 * belongs to its handle. Text is UTF-8, and so are paths, on Windows too.
 *
 * Errors. A function that gives a status leaves a message on its first argument. It lasts until
 * the next such call on that handle. A NULL handle gives MAPGEN_ERROR or NULL.
 *
 * Threads. Any number may share a handle that all of them pass as const. So one definition serves
 * many threads, each with a map of its own.
 *
 * Later releases may add fields at the end of the structs that you get by pointer. */
#ifndef MAPGEN_MAPGEN_H
#define MAPGEN_MAPGEN_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(MAPGEN_EXPORTS) /* set while the DLL itself is built */
#define MAPGEN_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define MAPGEN_API __attribute__((visibility("default")))
#else
#define MAPGEN_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Such as "1.2.0". */
MAPGEN_API const char* mapgen_version(void);

/* The numbers are the program's exit codes. */
typedef enum mapgen_status {
  MAPGEN_OK = 0,
  MAPGEN_FAILED = 1, /* a seed gave no map, a check failed, or a measure is undefined */
  MAPGEN_ERROR = 2   /* a bad argument, definition or file, or too little memory */
} mapgen_status;

/* An error or a warning, and where it stands. */
typedef struct mapgen_diagnostic {
  int is_error; /* else a warning */
  const char* file;
  int line;           /* from 1; 0 if it concerns no line */
  int column, length; /* in characters, from 1; both 0 if it concerns the whole line */
  const char* message;
  const char* hint; /* what to change, or "" */
} mapgen_diagnostic;

typedef enum mapgen_type { MAPGEN_INTEGER, MAPGEN_REAL, MAPGEN_TEXT } mapgen_type;

/* An entry of a structure's `data`, or a param. */
typedef struct mapgen_datum {
  const char* key;
  mapgen_type type;
  int64_t integer;  /* 0 unless it is an integer */
  double real;      /* an integer's value too; 0 for text */
  const char* text; /* NULL for a number */
} mapgen_datum;

/* ---- What is built in. These last for ever, and give NULL past the end of their lists. ---- */

typedef struct mapgen_bundled {
  const char* name;
  const char* summary; /* one line */
  const char* text;
  int is_part; /* it is for including, and has no map of its own */
} mapgen_bundled;

MAPGEN_API const mapgen_bundled* mapgen_bundled_at(int index);

/* The formats that mapgen_render writes. */
typedef struct mapgen_format {
  const char* name;
  const char* extension; /* such as ".txt" */
} mapgen_format;

MAPGEN_API const mapgen_format* mapgen_format_at(int index);

/* A word of the language, for an editor to colour or complete. One word may have several roles. */
typedef struct mapgen_word {
  const char* text;
  /* "statement", "key", "expression key" (an expression takes the rest of its line), "flag",
   * "value", "layout", or "measure" for any word that an expression calls. */
  const char* role;
  const char* help; /* one line, or "" */
} mapgen_word;

MAPGEN_API const mapgen_word* mapgen_word_at(int index);

/* ---- Definitions. A call that gives MAPGEN_ERROR changes nothing but the message. ---- */

typedef struct mapgen_definition mapgen_definition;

MAPGEN_API mapgen_definition* mapgen_definition_new(void);
MAPGEN_API void mapgen_definition_free(mapgen_definition* definition);
/* The latest call's errors and warnings, or "". Never NULL. */
MAPGEN_API const char* mapgen_definition_message(const mapgen_definition* definition);
/* The same, one by one, in file order; NULL past the last. An error that is not in a definition's
 * text, such as a missing file, is in the message alone. */
MAPGEN_API const mapgen_diagnostic* mapgen_diagnostic_at(const mapgen_definition* definition,
                                                         int index);

/* `path` names a file if it has a '/' or a '.', and otherwise a bundled definition. */
MAPGEN_API mapgen_status mapgen_load(mapgen_definition* definition, const char* path);
/* `name` is for messages. Reads no file: it can include added and bundled definitions alone. */
MAPGEN_API mapgen_status mapgen_load_text(mapgen_definition* definition, const char* name,
                                          const char* text, size_t size);

/* Gives the bytes of the file at `path` and sets their `size`, or gives NULL if there is no such
 * file. The bytes need last only until it is called again. */
typedef const char* (*mapgen_file_reader)(void* context, const char* path, size_t* size);
/* Has later calls read files through `read`, as from a game's archive. NULL takes it back. */
MAPGEN_API mapgen_status mapgen_set_file_reader(mapgen_definition* definition,
                                                mapgen_file_reader read, void* context);

/* The next four hold for every later load, and have what is loaded already loaded again. */

/* Makes `include "name"` mean this text, before any file or bundled definition. */
MAPGEN_API mapgen_status mapgen_add_include(mapgen_definition* definition, const char* name,
                                            const char* text, size_t size);
/* As --set, --size and --root. A NULL value or root, or a size of 0 by 0, takes one back. */
MAPGEN_API mapgen_status mapgen_set_param(mapgen_definition* definition, const char* name,
                                          const char* value);
MAPGEN_API mapgen_status mapgen_set_size(mapgen_definition* definition, int width, int height);
MAPGEN_API mapgen_status mapgen_set_root(mapgen_definition* definition, const char* root);

/* The params as they stand, sorted by key; NULL past the last. One that is drawn for each map is
 * its text, such as "6-9". They last until the definition is changed. */
MAPGEN_API const mapgen_datum* mapgen_definition_param_at(const mapgen_definition* definition,
                                                          int index);

/* ---- For editors. Offsets count bytes of the text. What a call gives lasts until that call, or
 * mapgen_analyze, is made again. ---- */

typedef struct mapgen_analysis mapgen_analysis;

MAPGEN_API mapgen_analysis* mapgen_analysis_new(void);
MAPGEN_API void mapgen_analysis_free(mapgen_analysis* analysis);
MAPGEN_API const char* mapgen_analysis_message(const mapgen_analysis* analysis);

/* Reads a text that is being edited. Mistakes in it are problems, and give MAPGEN_OK. `settings`
 * may be NULL; its includes, params, size, root and file reader count, and not what it has loaded.
 * Without a file reader, no file is read. */
MAPGEN_API mapgen_status mapgen_analyze(mapgen_analysis* analysis,
                                        const mapgen_definition* settings, const char* name,
                                        const char* text, size_t size);

typedef struct mapgen_range {
  size_t from, to; /* `to` is just past it */
} mapgen_range;

typedef struct mapgen_problem {
  const mapgen_diagnostic* diagnostic;
  mapgen_range range; /* of the `include`, if it is in another file; 0 to 0 if it is on no line */
  const char* fix;    /* for a "did you mean", what to put in place of the range; else "" */
} mapgen_problem;

/* In file order; NULL past the last. */
MAPGEN_API const mapgen_problem* mapgen_problem_at(const mapgen_analysis* analysis, int index);

typedef struct mapgen_completion {
  const char* text;
  /* "statement", "key", "flag", "value", "layout", "measure", "structure", "tile", "param", "field"
   * or "file". */
  const char* role;
  const char* help; /* one line */
} mapgen_completion;

/* Lists all that fits at a cursor, whatever has been typed there, and sets the `word` that a choice
 * replaces. A word that is already whole comes first. */
MAPGEN_API mapgen_status mapgen_complete(mapgen_analysis* analysis, size_t offset,
                                         mapgen_range* word);
MAPGEN_API const mapgen_completion* mapgen_completion_at(const mapgen_analysis* analysis,
                                                         int index);

typedef struct mapgen_help {
  mapgen_range range;
  const char* title; /* one line of code */
  const char* text;  /* perhaps several lines */
} mapgen_help;

/* Sets `help` for the word at or just before an offset, or to NULL if there is none. */
MAPGEN_API mapgen_status mapgen_hover(mapgen_analysis* analysis, size_t offset,
                                      const mapgen_help** help);

/* ---- Maps. What you read from one lasts until it is generated again, or freed. ---- */

typedef struct mapgen_map mapgen_map;

MAPGEN_API mapgen_map* mapgen_map_new(void);
MAPGEN_API void mapgen_map_free(mapgen_map* map);
/* Why the latest call did not give MAPGEN_OK, or "". Never NULL. */
MAPGEN_API const char* mapgen_map_message(const mapgen_map* map);

/* Replaces the map, and reuses its memory. The definition may be changed or freed afterwards.
 * After MAPGEN_FAILED the map is the last attempt as it stood; after MAPGEN_ERROR it is empty.
 * Cells and structures are laid out when they are first read, so a map that is only judged or
 * measured does not pay for them. If memory is short then, they read as void and NULL. */
MAPGEN_API mapgen_status mapgen_generate(mapgen_map* map, const mapgen_definition* definition,
                                         uint64_t seed);
/* The same for a seed as a player types it: a decimal number, or else any text, which stands for
 * the number that the program takes it for. */
MAPGEN_API mapgen_status mapgen_generate_text(mapgen_map* map, const mapgen_definition* definition,
                                              const char* seed);
/* A seed gives a stack of levels, of which the first is selected; after MAPGEN_FAILED, the stack
 * ends with the level that failed, and that is selected. All that reads, measures or renders a map
 * is about the selected level, but mapgen_judge judges them all. Selecting is like generating
 * again: what was read is gone, and attached pointers are released. */
MAPGEN_API mapgen_status mapgen_select_level(mapgen_map* map, int level);
/* The line that could not be carried out, if the latest seed gave no map. Else NULL. */
MAPGEN_API const mapgen_diagnostic* mapgen_map_failure(const mapgen_map* map);

typedef struct mapgen_info {
  uint64_t seed;
  int width, height;
  int moves; /* 4 or 8 */
  int wrap_x, wrap_y;
  int tile_count, structure_count, route_count;
  int stroke_count;
  int level, levels; /* from 1; both are 1 for a definition without `levels` */
} mapgen_info;

typedef enum mapgen_kind {
  MAPGEN_VOID,
  MAPGEN_FLOOR,
  MAPGEN_DOOR,
  MAPGEN_WALL,
  MAPGEN_OBSTACLE
} mapgen_kind;

/* One thing that a lock asks: that so many of a key are held or paid, or else that none is held. */
typedef struct mapgen_condition {
  const char* key;
  int count;
  int is_negated;
} mapgen_condition;

typedef struct mapgen_tile {
  int index; /* in the legend; 0 is void */
  const char* name;
  const char* glyph;
  int32_t color; /* 0xrrggbb, or -1 for none */
  mapgen_kind kind;
  int walkable;
  int32_t picture_color; /* its colour, or else the one that a picture gives it */
  int is_thing;          /* it stands on the ground, as a monster or a key does */
  /* Its rule of play and what follows that key, as "needs" and "red_key"; else both are "".
   * A switch has "switch", and the name of the state that it shares. */
  const char *rule, *rule_value;
  int also_count;
  const char* const* also; /* the tiles that it is `like` */
  int condition_count;     /* 0 unless it is a lock */
  const mapgen_condition* conditions;
  int worth;                      /* what each of its cells counts as, if it is a key */
  const char* physics;            /* under gravity, such as "ladder"; "" for air or solid */
  int granted_jump, granted_leap; /* both -1 unless it has `grants` */
} mapgen_tile;

typedef struct mapgen_cell {
  const mapgen_tile* tile;  /* never NULL: outside the map, a cell is void */
  const mapgen_tile* under; /* the tile that it covers; never NULL */
  uint32_t id_1, id_2;
} mapgen_cell;

/* Every cell at once: each list has width * height entries, row by row. */
typedef struct mapgen_cells {
  const uint16_t *tiles, *under; /* indexes in the legend */
  const uint32_t *id_1, *id_2;
} mapgen_cells;

/* Structures form a tree, by their indexes. 0 is the root, and -1 is none. */
typedef struct mapgen_structure {
  const char* name;
  const char* via; /* the one_of that chose it, or "" */
  int parent, first_child, next_sibling;
  int x, y, width, height;
  uint32_t id_1, id_2;
  int rotation, mirrored; /* a stamp is mirrored left to right, then turned clockwise: degrees */
  int is_covered;         /* a tile that was wholly painted over */
  int also_count;
  const char* const* also; /* its other names, from `like` and `as` */
  int join_count;
  const int* joins; /* for a door, the structures that it joins */
  /* The box around its cells, which is smaller than its own if it fills only part of that. */
  int bounds_x, bounds_y, bounds_width, bounds_height;
} mapgen_structure;

typedef struct mapgen_point {
  int x, y;
} mapgen_point;

typedef struct mapgen_route {
  const char* name;
  int from, to; /* structures; -1 for a tunnel between regions */
  int cell_count;
  const mapgen_point* cells;
} mapgen_route;

/* A cell that shows a thing. */
typedef struct mapgen_thing {
  const mapgen_tile *tile, *ground; /* never NULL */
  int x, y;
  int structure; /* -1 for none */
} mapgen_thing;

/* Never NULL: an empty map is 0 by 0. */
MAPGEN_API const mapgen_info* mapgen_map_info(const mapgen_map* map);
MAPGEN_API mapgen_cell mapgen_cell_at(const mapgen_map* map, int x, int y);
/* NULL for an empty map. */
MAPGEN_API const mapgen_cells* mapgen_map_cells(const mapgen_map* map);

/* These give NULL for an index that is out of range. Data and params are sorted by key. */
MAPGEN_API const mapgen_tile* mapgen_tile_at(const mapgen_map* map, int index);
MAPGEN_API const mapgen_structure* mapgen_structure_at(const mapgen_map* map, int index);
MAPGEN_API const mapgen_route* mapgen_route_at(const mapgen_map* map, int index);
MAPGEN_API const mapgen_thing* mapgen_thing_at(const mapgen_map* map, int index);
MAPGEN_API const mapgen_datum* mapgen_param_at(const mapgen_map* map, int index);
MAPGEN_API const mapgen_datum* mapgen_datum_at(const mapgen_map* map, int structure, int index);
/* NULL if the structure has no such key. */
MAPGEN_API const mapgen_datum* mapgen_find_datum(const mapgen_map* map, int structure,
                                                 const char* key);

/* Attaches your own pointer to a structure. Unless `release` is NULL, it is called on the pointer
 * exactly once: when another pointer or NULL takes its place, or else, children first, when the
 * map is generated again or freed. It may read the map but not change it. After MAPGEN_ERROR the
 * pointer is still yours. Attaching a structure's pointer to it again only changes `release`. */
MAPGEN_API mapgen_status mapgen_attach(mapgen_map* map, int structure, void* pointer,
                                       void (*release)(void* pointer));
MAPGEN_API void* mapgen_attached(const mapgen_map* map, int structure);

/* Runs an audit's checks on this one map. After MAPGEN_FAILED the message has each failed check on
 * a line. With no quest it takes locks as open, where an audit gives MAPGEN_ERROR. */
MAPGEN_API mapgen_status mapgen_judge(mapgen_map* map);
/* Computes an expression such as "distance(start, stairs)". Sets `value` only on MAPGEN_OK. */
MAPGEN_API mapgen_status mapgen_measure(mapgen_map* map, const char* expression, int64_t* value);

/* ---- Quests. They run through all the levels. ---- */

typedef struct mapgen_quest {
  const char *from, *to;
  int allow_stuck;
} mapgen_quest;

/* NULL if the definition has none. */
MAPGEN_API const mapgen_quest* mapgen_map_quest(const mapgen_map* map);

typedef struct mapgen_gravity {
  int jump, leap, body;
  int fall; /* -1 for no limit */
  int spare;
} mapgen_gravity;

/* NULL if the map is seen from above. With gravity, a walk's positions are those of the feet, in
 * flight too, and can lie above the map. */
MAPGEN_API const mapgen_gravity* mapgen_map_gravity(const mapgen_map* map);

typedef struct mapgen_position {
  int level, x, y;
} mapgen_position;

typedef struct mapgen_event {
  /* "takes" a key, "opens" a lock, "drops" over a ledge, "travels", "flips" a switch, "jumps" or
   * "falls" */
  const char* action;
  const char* tile;
  mapgen_position at;
  const char* text; /* such as "takes key at 3,1" */
} mapgen_event;

typedef struct mapgen_walk {
  int position_count;
  const mapgen_position* positions; /* from the start */
  int event_count;
  const mapgen_event* const* events;
  int is_shortest; /* 0 if the search for the shortest passed its limits */
} mapgen_walk;

/* These set `walk` only on MAPGEN_OK, and it lasts until the next of them. They give MAPGEN_FAILED
 * if there is none or the search is undecided, and MAPGEN_ERROR if there is no quest. */

/* A way to win, with every cell that the walker stands on. */
MAPGEN_API mapgen_status mapgen_find_win(mapgen_map* map, const mapgen_walk** walk);
/* The fewest events after which a quest that could be won no longer can. The positions are the
 * start and those of the events alone, and under gravity the arc that loses. */
MAPGEN_API mapgen_status mapgen_find_loss(mapgen_map* map, const mapgen_walk** walk);

/* ---- How a map was made: it is painted in strokes, each one tile over some cells. ---- */

typedef struct mapgen_stroke {
  int tile;      /* in the legend */
  int structure; /* the tile's own; for a route's cells, the one that holds the route */
  int is_route;
  const char* file; /* with `line`, the statement that painted it */
  int line;
} mapgen_stroke;

/* In the order of painting. NULL for an index that is out of range. */
MAPGEN_API const mapgen_stroke* mapgen_stroke_at(const mapgen_map* map, int index);
/* Gives the number of strokes on a cell, and writes the indexes of at most `capacity` of them, the
 * top one first. */
MAPGEN_API int mapgen_cell_strokes(const mapgen_map* map, int x, int y, int* strokes, int capacity);
/* Writes width * height indexes in the legend: the map as it stood after its first strokes. */
MAPGEN_API mapgen_status mapgen_replay(mapgen_map* map, int stroke_count, uint16_t* tiles);

enum { MAPGEN_UNTOUCHED, MAPGEN_PAINTED_OVER, MAPGEN_SHOWING };
/* Writes one of those for each of width * height cells: what became of the paint that a line of a
 * definition laid, itself or through the structures that it made. */
MAPGEN_API mapgen_status mapgen_line_cells(mapgen_map* map, const char* file, int line,
                                           uint8_t* cells);

/* ---- Art. A tileset is plain data: pieces of art, known by their indexes, and no image. ---- */

typedef struct mapgen_art {
  const char* name;   /* the tile or terrain that it draws; may be NULL */
  double probability; /* its weight among the art that fits a cell */
} mapgen_art;

typedef struct mapgen_terrain {
  const char* name;
  const char*
      joins; /* other tiles that it runs into with no border, as "sea,bridge"; may be NULL */
} mapgen_terrain;

typedef struct mapgen_terrain_art {
  int art;
  /* What it shows on its sides and corners, clockwise from the top side: a terrain's index plus 1,
   * or 0 for none. A set may label sides, corners or both. */
  uint8_t terrains[8];
} mapgen_terrain_art;

typedef struct mapgen_terrain_set {
  const char* name;
  int terrain_count; /* at most 255 */
  const mapgen_terrain* terrains;
  int art_count;
  const mapgen_terrain_art* art;
} mapgen_terrain_set;

/* As --art TILE=ART. */
typedef struct mapgen_art_pair {
  const char *tile, *art;
} mapgen_art_pair;

typedef struct mapgen_tileset {
  int art_count;
  const mapgen_art* art;
  int set_count;
  const mapgen_terrain_set* sets;
  int pair_count;
  const mapgen_art_pair* pairs;
} mapgen_tileset;

typedef struct mapgen_layer {
  const char* name;
  int width, height;
  int is_offset;      /* it lies half a cell up and left, as that of a set of corners does */
  const int32_t* art; /* row by row; -1 for none */
} mapgen_layer;

/* Chooses art for every cell, as --tileset does. A tile without art gives MAPGEN_ERROR. After
 * MAPGEN_OK the message may hold warnings. */
MAPGEN_API mapgen_status mapgen_autotile(mapgen_map* map, const mapgen_tileset* tileset);
/* The layers of the latest mapgen_autotile, from the lowest up, of which "things" is the last.
 * NULL past that. */
MAPGEN_API const mapgen_layer* mapgen_layer_at(const mapgen_map* map, int index);

typedef struct mapgen_starter {
  const mapgen_tileset* tileset;
  int tile_side, columns, rows; /* of its image, in which the art lies row by row */
  const uint8_t* pixels;        /* red, green, blue and alpha, not premultiplied */
} mapgen_starter;

/* Placeholder art for the map's legend, as `mapgen tileset` draws. It lasts until the next call. */
MAPGEN_API mapgen_status mapgen_draw_starter(mapgen_map* map, const mapgen_starter** starter);

/* ---- What a game engine needs besides art. ---- */

/* A cell that shows a thing, a door, a key or a tile with a rule, or has such a tile under a thing.
 */
typedef struct mapgen_object {
  int x, y;
  int tile;      /* in the legend */
  int structure; /* the one that painted it, or -1 */
} mapgen_object;

/* MAPGEN_ONE_WAY is a platform or a ladder's top. Locks count as open. */
enum { MAPGEN_OPEN, MAPGEN_ONE_WAY, MAPGEN_SOLID };

typedef struct mapgen_scene {
  int object_count;
  const mapgen_object* objects; /* in reading order */
  int room_count;
  const int* rooms;      /* the structures with walls or a floor of their own, or that doors join */
  const int* room_cells; /* row by row, each cell's innermost room; the root where it has none */
  /* Where a player must be stopped, over the map and a rim around it, row by row. */
  int barrier_x, barrier_y, barrier_width, barrier_height;
  const uint8_t* barriers;
} mapgen_scene;

/* Sets `scene` only on MAPGEN_OK. It lasts until the next call. */
MAPGEN_API mapgen_status mapgen_find_scene(mapgen_map* map, const mapgen_scene** scene);

/* ---- Writing and auditing. libmapgen_core writes no PNG, and audits on the calling thread. ----
 */

/* As --color always, --wide and --rounded; and JSON without `rows` and the grids of numbers. */
enum { MAPGEN_COLOR = 1, MAPGEN_WIDE = 2, MAPGEN_ROUNDED = 4, MAPGEN_NO_GRIDS = 8 };

/* `format` is one of the program's, or "tileset" for the image that a "tiled" map names. `scale`
 * is pixels for each cell, or 0 for the default. The bytes are followed by a NUL, and last until
 * the map is rendered again. `size` may be NULL. */
MAPGEN_API mapgen_status mapgen_render(mapgen_map* map, const char* format, unsigned flags,
                                       int scale, const char** bytes, size_t* size);

typedef struct mapgen_report mapgen_report;

MAPGEN_API mapgen_report* mapgen_report_new(void);
MAPGEN_API void mapgen_report_free(mapgen_report* report);
/* Why the latest call gave MAPGEN_ERROR, or "". Never NULL. */
MAPGEN_API const char* mapgen_report_message(const mapgen_report* report);

/* As --expect and --stat, for every later audit with this report. The audit checks the text. */
MAPGEN_API mapgen_status mapgen_add_expectation(mapgen_report* report, const char* expression);
MAPGEN_API mapgen_status mapgen_add_statistic(mapgen_report* report, const char* expression);
/* As --profile, for every later audit with this report, unless `is_wanted` is 0. */
MAPGEN_API mapgen_status mapgen_set_profile(mapgen_report* report, int is_wanted);

/* Judges the seeds from `first` to `last`, inclusive, and replaces the report's findings.
 * `threads` is 0 for one on each core. Gives MAPGEN_FAILED if any seed fails. */
MAPGEN_API mapgen_status mapgen_audit(mapgen_report* report, const mapgen_definition* definition,
                                      uint64_t first, uint64_t last, int threads);
/* The same for seeds as the program takes them, such as "0..999" or "1,5,20..30". */
MAPGEN_API mapgen_status mapgen_audit_text(mapgen_report* report,
                                           const mapgen_definition* definition, const char* seeds,
                                           int threads);

/* Later audits call `proceed` every few milliseconds, on the calling thread, with the number of
 * seeds that are done. If it gives 0, the audit stops there and gives MAPGEN_FAILED, since seeds
 * that were not judged have not passed. NULL takes it back. */
MAPGEN_API mapgen_status mapgen_set_progress(mapgen_report* report,
                                             int (*proceed)(void* context, uint64_t done),
                                             void* context);
/* Goes on with an audit that was stopped, and adds to its findings. */
MAPGEN_API mapgen_status mapgen_resume_audit(mapgen_report* report, int threads);

typedef struct mapgen_findings {
  uint64_t checked, failed;
  int seed_count;
  const uint64_t* seeds;           /* the lowest that failed, at most 10 */
  const char *text, *json, *junit; /* the report, as the program writes it */
  uint64_t remaining;              /* not judged, because the audit was stopped */
} mapgen_findings;

/* NULL unless the latest audit ran. Lasts until the next. */
MAPGEN_API const mapgen_findings* mapgen_report_findings(const mapgen_report* report);

#ifdef __cplusplus
}
#endif

#endif
