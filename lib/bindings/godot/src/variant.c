#include "variant.h"

#include <stdlib.h>

Engine engine;

static struct {
  GDExtensionInterfaceVariantConstruct construct;
  GDExtensionInterfaceVariantCall call;
  GDExtensionInterfaceVariantSetKeyed set_keyed;
  GDExtensionInterfaceVariantGetKeyed get_keyed;
  GDExtensionInterfaceVariantGetIndexed get_indexed;
  GDExtensionInterfaceVariantStringify stringify;
  GDExtensionInterfaceGetVariantGetInternalPtrFunc inside_of;
  GDExtensionInterfaceStringToUtf8Chars to_utf8;
  GDExtensionInterfaceStringNameNewWithUtf8Chars new_string_name;
  GDExtensionInterfacePackedByteArrayOperatorIndex byte_at;
  GDExtensionInterfacePackedByteArrayOperatorIndexConst const_byte_at;
  GDExtensionInterfacePackedInt32ArrayOperatorIndex int_at;
  GDExtensionInterfaceClassdbGetMethodBind find_method;
  GDExtensionInterfaceObjectMethodBindCall call_method;
} godot;

void find_engine_functions(GDExtensionInterfaceGetProcAddress find) {
  engine.find = find;
  engine.variant_from_type =
      FIND(GetVariantFromTypeConstructor, "get_variant_from_type_constructor");
  engine.variant_to_type = FIND(GetVariantToTypeConstructor, "get_variant_to_type_constructor");
  engine.destructor_of = FIND(VariantGetPtrDestructor, "variant_get_ptr_destructor");
  engine.copy = FIND(VariantNewCopy, "variant_new_copy");
  engine.type_of = FIND(VariantGetType, "variant_get_type");
  engine.can_convert = FIND(VariantCanConvertStrict, "variant_can_convert_strict");
  engine.new_string = FIND(StringNewWithUtf8Chars, "string_new_with_utf8_chars");
  engine.print_error = FIND(PrintError, "print_error");
  engine.print_warning = FIND(PrintWarning, "print_warning");
  engine.destroy = FIND(VariantDestroy, "variant_destroy");
  godot.construct = FIND(VariantConstruct, "variant_construct");
  godot.call = FIND(VariantCall, "variant_call");
  godot.set_keyed = FIND(VariantSetKeyed, "variant_set_keyed");
  godot.get_keyed = FIND(VariantGetKeyed, "variant_get_keyed");
  godot.get_indexed = FIND(VariantGetIndexed, "variant_get_indexed");
  godot.stringify = FIND(VariantStringify, "variant_stringify");
  godot.inside_of = FIND(GetVariantGetInternalPtrFunc, "variant_get_ptr_internal_getter");
  godot.to_utf8 = FIND(StringToUtf8Chars, "string_to_utf8_chars");
  godot.new_string_name = FIND(StringNameNewWithUtf8Chars, "string_name_new_with_utf8_chars");
  godot.byte_at = FIND(PackedByteArrayOperatorIndex, "packed_byte_array_operator_index");
  godot.const_byte_at =
      FIND(PackedByteArrayOperatorIndexConst, "packed_byte_array_operator_index_const");
  godot.int_at = FIND(PackedInt32ArrayOperatorIndex, "packed_int32_array_operator_index");
  godot.find_method = FIND(ClassdbGetMethodBind, "classdb_get_method_bind");
  godot.call_method = FIND(ObjectMethodBindCall, "object_method_bind_call");
}

Name new_string_name(const char* text) {
  Name name;
  godot.new_string_name(&name, text);
  return name;
}

void drop_string_name(Name name) {
  engine.destructor_of(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(&name);
}

void drop(Variant value) { engine.destroy(&value); }

Variant nil_value(void) { return (Variant){{0}}; }

static Variant value_from(GDExtensionVariantType type, void* plain) {
  Variant value;
  engine.variant_from_type(type)(&value, plain);
  return value;
}

Variant bool_value(bool value) {
  return value_from(GDEXTENSION_VARIANT_TYPE_BOOL, &(GDExtensionBool){value});
}
Variant int_value(int64_t value) { return value_from(GDEXTENSION_VARIANT_TYPE_INT, &value); }
Variant real_value(double value) { return value_from(GDEXTENSION_VARIANT_TYPE_FLOAT, &value); }
Variant cell_value(int x, int y) {
  return value_from(GDEXTENSION_VARIANT_TYPE_VECTOR2I, (int32_t[]){x, y});
}
Variant box_value(int x, int y, int width, int height) {
  return value_from(GDEXTENSION_VARIANT_TYPE_RECT2I, (int32_t[]){x, y, width, height});
}

Variant text_value(const char* text) {
  Name string;
  engine.new_string(&string, text);
  const Variant value = value_from(GDEXTENSION_VARIANT_TYPE_STRING, &string);
  engine.destructor_of(GDEXTENSION_VARIANT_TYPE_STRING)(&string);
  return value;
}

static Variant new_empty(GDExtensionVariantType type) {
  Variant value = nil_value();
  godot.construct(type, &value, NULL, 0, &(GDExtensionCallError){GDEXTENSION_CALL_OK});
  return value;
}

Variant new_array(void) { return new_empty(GDEXTENSION_VARIANT_TYPE_ARRAY); }
Variant new_dictionary(void) { return new_empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY); }

/* Gives nil if the value has no such method. `argument` may be NULL. */
static Variant call(const Variant* self, const char* method, const Variant* argument) {
  const Name name = new_string_name(method);
  const GDExtensionConstVariantPtr arguments[] = {argument};
  Variant result = nil_value();
  godot.call((Variant*)self, &name, arguments, argument != NULL, &result,
             &(GDExtensionCallError){GDEXTENSION_CALL_OK});
  drop_string_name(name);
  return result;
}

/* Gives the array inside `packed`, or NULL if it has no room for any items. */
static void* make_packed(Variant* packed, GDExtensionVariantType type, size_t count) {
  *packed = new_empty(type);
  const Variant size = int_value((int64_t)count);
  drop(call(packed, "resize", &size));
  return count > 0 && (size_t)count_of(packed) == count ? godot.inside_of(type)(packed) : NULL;
}

Variant new_bytes(size_t count, uint8_t** items) {
  Variant packed;
  void* inside = make_packed(&packed, GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, count);
  *items = inside != NULL ? godot.byte_at(inside, 0) : NULL;
  return packed;
}

Variant new_ints(size_t count, int32_t** items) {
  Variant packed;
  void* inside = make_packed(&packed, GDEXTENSION_VARIANT_TYPE_PACKED_INT32_ARRAY, count);
  *items = inside != NULL ? godot.int_at(inside, 0) : NULL;
  return packed;
}

void append(Variant* array, Variant item) {
  drop(call(array, "append", &item));
  drop(item);
}

void put(Variant* dictionary, const char* key, Variant value) {
  const Variant name = text_value(key);
  godot.set_keyed(dictionary, &name, &value, &(GDExtensionBool){0});
  drop(name);
  drop(value);
}

int count_of(const Variant* container) {
  if (engine.type_of(container) < GDEXTENSION_VARIANT_TYPE_DICTIONARY) return 0;
  const Variant size = call(container, "size", NULL);
  return (int)int_of(&size);
}

Variant item_of(const Variant* array, int index) {
  Variant item = nil_value();
  godot.get_indexed(array, index, &item, &(GDExtensionBool){0}, &(GDExtensionBool){0});
  return item;
}

Variant field_of(const Variant* dictionary, const char* key) {
  Variant field = nil_value();
  if (engine.type_of(dictionary) != GDEXTENSION_VARIANT_TYPE_DICTIONARY) return field;
  const Variant name = text_value(key);
  godot.get_keyed(dictionary, &name, &field, &(GDExtensionBool){0});
  drop(name);
  return field;
}

/* For a type without a destructor. It leaves `plain` alone if the value cannot be converted. */
static void read_as(const Variant* value, GDExtensionVariantType type, void* plain) {
  const GDExtensionConstVariantPtr arguments[] = {value};
  Variant converted = nil_value();
  godot.construct(type, &converted, arguments, 1, &(GDExtensionCallError){GDEXTENSION_CALL_OK});
  if (engine.type_of(&converted) == type) engine.variant_to_type(type)(plain, &converted);
}

int64_t int_of(const Variant* value) {
  int64_t number = 0;
  read_as(value, GDEXTENSION_VARIANT_TYPE_INT, &number);
  return number;
}

double real_of(const Variant* value) {
  double number = 0;
  read_as(value, GDEXTENSION_VARIANT_TYPE_FLOAT, &number);
  return number;
}

void cell_of(const Variant* value, int* x, int* y) {
  int32_t cell[2] = {0, 0};
  read_as(value, GDEXTENSION_VARIANT_TYPE_VECTOR2I, cell);
  *x = cell[0];
  *y = cell[1];
}

char* text_of(const Variant* value) {
  if (engine.type_of(value) == GDEXTENSION_VARIANT_TYPE_NIL) return calloc(1, 1);
  Name string = {NULL};
  godot.stringify(value, &string);
  const GDExtensionInt length = godot.to_utf8(&string, NULL, 0);
  char* text = calloc((size_t)length + 1, 1);
  if (text != NULL) godot.to_utf8(&string, text, length);
  engine.destructor_of(GDEXTENSION_VARIANT_TYPE_STRING)(&string);
  return text;
}

/* `hash` is that of the method's signature, from `godot --dump-extension-api`. Later engines keep
 * serving it. */
static Variant call_file_access(const char* method, GDExtensionInt hash, const Variant* path) {
  const Name class_name = new_string_name("FileAccess");
  const Name method_name = new_string_name(method);
  const GDExtensionMethodBindPtr bound = godot.find_method(&class_name, &method_name, hash);
  const GDExtensionConstVariantPtr arguments[] = {path};
  Variant result = nil_value();
  if (bound != NULL) {
    godot.call_method(bound, NULL, arguments, 1, &result,
                      &(GDExtensionCallError){GDEXTENSION_CALL_OK});
  }
  drop_string_name(method_name);
  drop_string_name(class_name);
  return result;
}

Variant read_file(const char* path) {
  const Variant name = text_value(path);
  const Variant exists = call_file_access("file_exists", 2323990056, &name);
  const Variant bytes =
      int_of(&exists) != 0 ? call_file_access("get_file_as_bytes", 659035735, &name) : nil_value();
  drop(name);
  return bytes;
}

const uint8_t* bytes_of(const Variant* packed) {
  if (count_of(packed) == 0) return (const uint8_t*)"";
  return godot.const_byte_at(
      godot.inside_of(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY)((Variant*)packed), 0);
}
