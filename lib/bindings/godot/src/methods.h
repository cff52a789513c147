/* The class Mapgen: a definition and its latest map. Its methods are rows of three tables, which
 * register.c tells the engine of. */
#ifndef MAPGEN_GODOT_METHODS_H
#define MAPGEN_GODOT_METHODS_H

#include <mapgen/mapgen.h>

#include "variant.h"

typedef struct Mapgen {
  mapgen_definition* definition;
  mapgen_map* map;
  const mapgen_scene* scene; /* of that map; NULL until it is asked for */
  const char* scheme;        /* of the definition's path: "res://", "user://" or "" */
  Variant file;              /* the bytes that the library is reading */
  Variant message;
} Mapgen;

typedef struct Parameter {
  const char* name;
  GDExtensionVariantType type; /* nil for any */
} Parameter;

enum { most_parameters = 2 };

typedef struct Method {
  const char* name; /* NULL ends a table */
  Variant (*run)(Mapgen* self, const Variant* const* arguments);
  GDExtensionVariantType result; /* nil for any */
  Parameter parameters[most_parameters];
} Method;

#define TYPE(name) GDEXTENSION_VARIANT_TYPE_##name

extern const Method generating_methods[];
extern const Method reading_methods[];
extern const Method art_methods[];

/* NULL if memory is short. */
Mapgen* new_mapgen(void);
void free_mapgen(Mapgen* self);

/* Keeps a call's message, and shows it in the engine if it is an error or a warning. Tells whether
 * the status is MAPGEN_OK. */
bool report(Mapgen* self, mapgen_status status, const char* message);
/* The same for a call on the map. */
bool report_of_map(Mapgen* self, mapgen_status status);
/* NULL, with an error, if there is no map. */
const mapgen_scene* scene_of(Mapgen* self);

#endif
