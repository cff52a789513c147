/* The extension's entry point. It registers the class Mapgen, and passes both kinds of call that
 * the engine makes to the one function that each method has. */
#include "methods.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

static const char* const class_name = "Mapgen";
static const char* const parent_name = "RefCounted";

static GDExtensionClassLibraryPtr library;

static int parameter_count(const Method* method) {
  int count = 0;
  while (count < most_parameters && method->parameters[count].name != NULL) ++count;
  return count;
}

/* A call with Variants, as from untyped code. */
static void call_with_variants(void* row, GDExtensionClassInstancePtr self,
                               const GDExtensionConstVariantPtr* given, GDExtensionInt count,
                               GDExtensionVariantPtr result, GDExtensionCallError* error) {
  const Method* method = row;
  const int wanted = parameter_count(method);
  if (count != wanted) {
    *error = (GDExtensionCallError){count < wanted ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                                                   : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS,
                                    0, wanted};
    return;
  }
  const Variant* arguments[most_parameters] = {NULL};
  for (int index = 0; index < wanted; ++index) {
    const GDExtensionVariantType type = method->parameters[index].type;
    arguments[index] = given[index];
    if (type != TYPE(NIL) && !engine.can_convert(engine.type_of(given[index]), type)) {
      *error =
          (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, index, (int32_t)type};
      return;
    }
  }
  const Variant value = method->run(self, arguments);
  engine.copy(result, &value);
  drop(value);
}

/* A call with plain values, as from typed code. `result` holds a value already. */
static void call_with_pointers(void* row, GDExtensionClassInstancePtr self,
                               const GDExtensionConstTypePtr* given, GDExtensionTypePtr result) {
  const Method* method = row;
  Variant values[most_parameters] = {{{0}}};
  const Variant* arguments[most_parameters] = {NULL};
  for (int index = 0; index < parameter_count(method); ++index) {
    const GDExtensionVariantType type = method->parameters[index].type;
    arguments[index] = type == TYPE(NIL) ? given[index] : &values[index];
    if (type != TYPE(NIL)) engine.variant_from_type(type)(&values[index], (void*)given[index]);
  }
  Variant value = method->run(self, arguments);
  if (method->result == TYPE(NIL)) {
    engine.destroy(result);
    engine.copy(result, &value);
  } else {
    const GDExtensionPtrDestructor destroy = engine.destructor_of(method->result);
    if (destroy != NULL) destroy(result);
    engine.variant_to_type(method->result)(result, &value);
  }
  drop(value);
  for (int index = 0; index < most_parameters; ++index) drop(values[index]);
}

static void register_method(const Name* owner, const Method* method) {
  /* PROPERTY_USAGE_DEFAULT and PROPERTY_USAGE_NIL_IS_VARIANT */
  const uint32_t usage = 6 | 131072;
  Name no_name = new_string_name("");
  Name no_hint = {NULL};
  Name name = new_string_name(method->name);
  Name names[most_parameters];
  GDExtensionPropertyInfo parameters[most_parameters];
  GDExtensionClassMethodArgumentMetadata metadata[most_parameters] = {
      GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE};
  const int count = parameter_count(method);
  for (int index = 0; index < count; ++index) {
    names[index] = new_string_name(method->parameters[index].name);
    parameters[index] = (GDExtensionPropertyInfo){
        method->parameters[index].type, &names[index], &no_name, 0, &no_hint, usage};
  }
  GDExtensionPropertyInfo result = {method->result, &no_name, &no_name, 0, &no_hint, usage};
  const GDExtensionClassMethodInfo info = {.name = &name,
                                           .method_userdata = (void*)method,
                                           .call_func = call_with_variants,
                                           .ptrcall_func = call_with_pointers,
                                           .method_flags = GDEXTENSION_METHOD_FLAGS_DEFAULT,
                                           .has_return_value = true,
                                           .return_value_info = &result,
                                           .argument_count = (uint32_t)count,
                                           .arguments_info = parameters,
                                           .arguments_metadata = metadata};
  FIND(ClassdbRegisterExtensionClassMethod, "classdb_register_extension_class_method")(
      library, owner, &info);
  for (int index = 0; index < count; ++index) drop_string_name(names[index]);
  drop_string_name(name);
  drop_string_name(no_name);
}

/* A RefCounted does nothing on NOTIFICATION_POSTINITIALIZE, so none is sent. */
static GDExtensionObjectPtr create_instance(void* unused, GDExtensionBool should_notify) {
  (void)unused;
  (void)should_notify;
  Mapgen* self = new_mapgen();
  if (self == NULL) return NULL;
  const Name parent = new_string_name(parent_name);
  const Name own = new_string_name(class_name);
  GDExtensionObjectPtr object = FIND(ClassdbConstructObject2, "classdb_construct_object2")(&parent);
  FIND(ObjectSetInstance, "object_set_instance")(object, &own, self);
  drop_string_name(own);
  drop_string_name(parent);
  return object;
}

static void free_instance(void* unused, GDExtensionClassInstancePtr self) {
  (void)unused;
  free_mapgen(self);
}

static void initialize(void* unused, GDExtensionInitializationLevel level) {
  (void)unused;
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  const Name parent = new_string_name(parent_name);
  const Name own = new_string_name(class_name);
  const GDExtensionClassCreationInfo4 info = {.is_exposed = true,
                                              .create_instance_func = create_instance,
                                              .free_instance_func = free_instance};
  FIND(ClassdbRegisterExtensionClass4, "classdb_register_extension_class4")(library, &own, &parent,
                                                                            &info);
  const Method* const tables[] = {generating_methods, reading_methods, art_methods, NULL};
  for (const Method* const* table = tables; *table != NULL; ++table) {
    for (const Method* method = *table; method->name != NULL; ++method)
      register_method(&own, method);
  }
  drop_string_name(own);
  drop_string_name(parent);
}

static void deinitialize(void* unused, GDExtensionInitializationLevel level) {
  (void)unused;
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  const Name own = new_string_name(class_name);
  FIND(ClassdbUnregisterExtensionClass, "classdb_unregister_extension_class")(library, &own);
  drop_string_name(own);
}

EXPORTED GDExtensionBool mapgen_godot_init(GDExtensionInterfaceGetProcAddress find,
                                           GDExtensionClassLibraryPtr own_library,
                                           GDExtensionInitialization* initialization) {
  library = own_library;
  find_engine_functions(find);
  *initialization =
      (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
  return true;
}
