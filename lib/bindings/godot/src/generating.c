/* Mapgen's methods that load a definition, make a map of it, and judge that. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "methods.h"

static const char* read_through_godot(void* context, const char* path, size_t* size) {
  Mapgen* self = context;
  const size_t length = strlen(self->scheme) + strlen(path) + 1;
  char* whole = malloc(length);
  if (whole == NULL) return NULL;
  snprintf(whole, length, "%s%s", self->scheme, path);
  drop(self->file);
  self->file = read_file(whole);
  free(whole);
  if (engine.type_of(&self->file) == TYPE(NIL)) return NULL;
  *size = (size_t)count_of(&self->file);
  return (const char*)bytes_of(&self->file);
}

Mapgen* new_mapgen(void) {
  Mapgen* self = malloc(sizeof *self);
  if (self == NULL) return NULL;
  *self =
      (Mapgen){mapgen_definition_new(), mapgen_map_new(), NULL, "", nil_value(), text_value("")};
  mapgen_set_file_reader(self->definition, read_through_godot, self);
  return self;
}

void free_mapgen(Mapgen* self) {
  mapgen_map_free(self->map);
  mapgen_definition_free(self->definition);
  drop(self->file);
  drop(self->message);
  free(self);
}

bool report(Mapgen* self, mapgen_status status, const char* message) {
  drop(self->message);
  self->message = text_value(message);
  if (status == MAPGEN_ERROR) engine.print_error(message, "Mapgen", "addons/mapgen", 0, false);
  if (status == MAPGEN_OK && message[0] != '\0') {
    engine.print_warning(message, "Mapgen", "addons/mapgen", 0, false);
  }
  return status == MAPGEN_OK;
}

bool report_of_map(Mapgen* self, mapgen_status status) {
  return report(self, status, mapgen_map_message(self->map));
}

const mapgen_scene* scene_of(Mapgen* self) {
  if (self->scene == NULL) report_of_map(self, mapgen_find_scene(self->map, &self->scene));
  return self->scene;
}

static Variant definition_result(Mapgen* self, mapgen_status status) {
  return bool_value(report(self, status, mapgen_definition_message(self->definition)));
}

/* The library tidies the paths that it reads, which would make "res:/" of "res://". So it gets what
 * follows the scheme, and the reader puts that back. */
static Variant load(Mapgen* self, const Variant* const* arguments) {
  static const char* const schemes[] = {"res://", "user://", ""};
  char* path = text_of(arguments[0]);
  const char* const* scheme = schemes;
  while (path != NULL && strncmp(path, *scheme, strlen(*scheme)) != 0) ++scheme;
  char* rest = path;
  if (path != NULL && **scheme != '\0') {
    /* "./" keeps a file without an extension from being taken for a bundled name. */
    rest += strlen(*scheme) - 2;
    rest[0] = '.';
  }
  const char* earlier = self->scheme;
  self->scheme = *scheme;
  const mapgen_status status = mapgen_load(self->definition, rest);
  if (status != MAPGEN_OK) self->scheme = earlier;
  free(path);
  return definition_result(self, status);
}

static Variant load_text(Mapgen* self, const Variant* const* arguments) {
  char* name = text_of(arguments[0]);
  char* text = text_of(arguments[1]);
  const mapgen_status status =
      mapgen_load_text(self->definition, name, text, text != NULL ? strlen(text) : 1);
  free(text);
  free(name);
  return definition_result(self, status);
}

static Variant set_param(Mapgen* self, const Variant* const* arguments) {
  char* name = text_of(arguments[0]);
  char* value = engine.type_of(arguments[1]) != TYPE(NIL) ? text_of(arguments[1]) : NULL;
  const mapgen_status status = mapgen_set_param(self->definition, name, value);
  free(value);
  free(name);
  return definition_result(self, status);
}

static Variant set_size(Mapgen* self, const Variant* const* arguments) {
  int width = 0;
  int height = 0;
  cell_of(arguments[0], &width, &height);
  return definition_result(self, mapgen_set_size(self->definition, width, height));
}

static Variant set_root(Mapgen* self, const Variant* const* arguments) {
  char* root = text_of(arguments[0]);
  const mapgen_status status =
      mapgen_set_root(self->definition, root != NULL && root[0] != '\0' ? root : NULL);
  free(root);
  return definition_result(self, status);
}

/* An int is taken by its 64 bits, so that randi() and hash() serve whatever their sign. */
static Variant generate(Mapgen* self, const Variant* const* arguments) {
  const GDExtensionVariantType type = engine.type_of(arguments[0]);
  if (type != TYPE(INT) && type != TYPE(STRING) && type != TYPE(STRING_NAME)) {
    return bool_value(report(self, MAPGEN_ERROR, "a seed is an int or a String"));
  }
  self->scene = NULL;
  char* text = text_of(arguments[0]);
  const mapgen_status status =
      type == TYPE(INT)
          ? mapgen_generate(self->map, self->definition, (uint64_t)int_of(arguments[0]))
          : mapgen_generate_text(self->map, self->definition, text);
  free(text);
  return bool_value(report_of_map(self, status));
}

static Variant select_level(Mapgen* self, const Variant* const* arguments) {
  const int64_t level = int_of(arguments[0]);
  self->scene = NULL;
  return bool_value(
      report_of_map(self, mapgen_select_level(self->map, level == (int)level ? (int)level : 0)));
}

static Variant judge(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  return bool_value(report_of_map(self, mapgen_judge(self->map)));
}

static Variant measure(Mapgen* self, const Variant* const* arguments) {
  char* expression = text_of(arguments[0]);
  int64_t value = 0;
  const bool is_defined = report_of_map(self, mapgen_measure(self->map, expression, &value));
  free(expression);
  return is_defined ? int_value(value) : nil_value();
}

static Variant render(Mapgen* self, const Variant* const* arguments) {
  char* format = text_of(arguments[0]);
  const char* text = "";
  report_of_map(self, mapgen_render(self->map, format, 0, 0, &text, NULL));
  free(format);
  return text_value(text);
}

static Variant get_message(Mapgen* self, const Variant* const* arguments) {
  (void)arguments;
  Variant message;
  engine.copy(&message, &self->message);
  return message;
}

const Method generating_methods[] = {
    {"load", load, TYPE(BOOL), {{"path", TYPE(STRING)}}},
    {"load_text", load_text, TYPE(BOOL), {{"name", TYPE(STRING)}, {"text", TYPE(STRING)}}},
    {"set_param", set_param, TYPE(BOOL), {{"name", TYPE(STRING)}, {"value", TYPE(NIL)}}},
    {"set_size", set_size, TYPE(BOOL), {{"size", TYPE(VECTOR2I)}}},
    {"set_root", set_root, TYPE(BOOL), {{"root", TYPE(STRING)}}},
    {"generate", generate, TYPE(BOOL), {{"seed", TYPE(NIL)}}},
    {"select_level", select_level, TYPE(BOOL), {{"level", TYPE(INT)}}},
    {"judge", judge, TYPE(BOOL)},
    {"measure", measure, TYPE(NIL), {{"expression", TYPE(STRING)}}},
    {"render", render, TYPE(STRING), {{"format", TYPE(STRING)}}},
    {"get_message", get_message, TYPE(STRING)},
    {NULL}};
