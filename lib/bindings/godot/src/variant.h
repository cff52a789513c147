/* Godot's values, for C. All that passes between the engine and the extension is a Variant.
 *
 * Whoever gets a Variant by value owns it, and must give it away or drop() it. A function that
 * takes one by value takes it over; one that takes a pointer only looks. Reading a value of the
 * wrong type gives nil, 0 or "", so that no script can crash the engine. */
#ifndef MAPGEN_GODOT_VARIANT_H
#define MAPGEN_GODOT_VARIANT_H

#include <gdextension_interface.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Large enough for an engine that was built with double precision. All zero is nil. */
typedef struct Variant {
  uint64_t opaque[5];
} Variant;
/* A String or a StringName. */
typedef struct Name {
  void* opaque;
} Name;

/* The engine's functions that are used outside variant.c. */
typedef struct Engine {
  GDExtensionInterfaceGetProcAddress find;
  GDExtensionInterfaceGetVariantFromTypeConstructor variant_from_type;
  GDExtensionInterfaceGetVariantToTypeConstructor variant_to_type;
  GDExtensionInterfaceVariantGetPtrDestructor destructor_of;
  GDExtensionInterfaceVariantNewCopy copy;
  GDExtensionInterfaceVariantDestroy destroy;
  GDExtensionInterfaceVariantGetType type_of;
  GDExtensionInterfaceVariantCanConvertStrict can_convert;
  GDExtensionInterfaceStringNewWithUtf8Chars new_string;
  GDExtensionInterfacePrintError print_error;
  GDExtensionInterfacePrintWarning print_warning;
} Engine;
extern Engine engine;

void find_engine_functions(GDExtensionInterfaceGetProcAddress find);
/* Any other. The cast through void (*)(void) tells the compiler that the change of type is meant.
 */
#define FIND(Type, name) ((GDExtensionInterface##Type)(void (*)(void))engine.find(name))

Name new_string_name(const char* text);
void drop_string_name(Name name);

void drop(Variant value);
Variant nil_value(void);
Variant bool_value(bool value);
Variant int_value(int64_t value);
Variant real_value(double value);
Variant text_value(const char* text);
Variant cell_value(int x, int y);
Variant box_value(int x, int y, int width, int height);
Variant new_array(void);
Variant new_dictionary(void);
/* These point `items` at the packed array's own, to be filled before it is given away. It is NULL
 * if there are none, or memory is short. */
Variant new_bytes(size_t count, uint8_t** items);
Variant new_ints(size_t count, int32_t** items);

void append(Variant* array, Variant item);
void put(Variant* dictionary, const char* key, Variant value);

/* The size of an array or a dictionary. */
int count_of(const Variant* container);
Variant item_of(const Variant* array, int index);
Variant field_of(const Variant* dictionary, const char* key);
int64_t int_of(const Variant* value);
double real_of(const Variant* value);
void cell_of(const Variant* value, int* x, int* y);
/* Any value as UTF-8, and nil as "". The caller frees it. NULL if memory is short. */
char* text_of(const Variant* value);

/* The bytes of a file as Godot finds it, also in an exported game; nil if there is none. */
Variant read_file(const char* path);
const uint8_t* bytes_of(const Variant* packed);

#endif
