/* The functions that take "..." or a va_list, which stable Rust cannot define.
 *
 * JNI has each call in three forms, side by side in its table. The first two are here: they unpack their arguments into
 * an array and call the third, which is in Rust. Rust puts a function in the table's first, reserved slot that gives a
 * method's parameter types. */

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef union {
    int32_t i;
    int64_t j;
    float f;
    double d;
    void *l;
} Value;

typedef void (*Function)(void);
typedef Function **Env;

enum { MAX_PARAMETERS = 255 };

static void unpack(Env env, void *method, va_list list, Value *values) {
    size_t count;
    const char *letters = ((const char *(*)(void *, size_t *))(*env)[0])(method, &count);
    for (size_t i = 0; i < count; i++) {
        switch (letters[i]) {
        case 'L': values[i].l = va_arg(list, void *); break;
        case 'J': values[i].j = va_arg(list, int64_t); break;
        case 'F': values[i].f = (float)va_arg(list, double); break;
        case 'D': values[i].d = va_arg(list, double); break;
        default: values[i].i = va_arg(list, int); break;
        }
    }
}

#define PARAMETERS_1 void *first
#define PARAMETERS_2 void *first, void *second
#define ARGUMENTS_1 first
#define ARGUMENTS_2 first, second

/* The two forms at `slot` of the table, which take `n` objects before the method. */
#define FORMS(slot, Result, n)                                                                                         \
    static Result list_##slot(Env env, PARAMETERS_##n, void *method, va_list list) {                                   \
        Value values[MAX_PARAMETERS];                                                                                  \
        unpack(env, method, list, values);                                                                             \
        return ((Result(*)(Env, PARAMETERS_##n, void *, Value *))(*env)[slot + 2])(env, ARGUMENTS_##n, method, values);\
    }                                                                                                                  \
    static Result dots_##slot(Env env, PARAMETERS_##n, void *method, ...) {                                            \
        va_list list;                                                                                                  \
        va_start(list, method);                                                                                        \
        Result result = list_##slot(env, ARGUMENTS_##n, method, list);                                                 \
        va_end(list);                                                                                                  \
        return result;                                                                                                 \
    }

/* Each row is a result type, then the slots of its virtual, nonvirtual and static calls. A void call gives a zero. */
#define CALLS(X)                                                                                                       \
    X(28, void *, 1)                                                                                                   \
    X(34, void *, 1) X(64, void *, 2) X(114, void *, 1)                                                                \
    X(37, uint8_t, 1) X(67, uint8_t, 2) X(117, uint8_t, 1)                                                             \
    X(40, int8_t, 1) X(70, int8_t, 2) X(120, int8_t, 1)                                                                \
    X(43, uint16_t, 1) X(73, uint16_t, 2) X(123, uint16_t, 1)                                                          \
    X(46, int16_t, 1) X(76, int16_t, 2) X(126, int16_t, 1)                                                             \
    X(49, int32_t, 1) X(79, int32_t, 2) X(129, int32_t, 1)                                                             \
    X(52, int64_t, 1) X(82, int64_t, 2) X(132, int64_t, 1)                                                             \
    X(55, float, 1) X(85, float, 2) X(135, float, 1)                                                                   \
    X(58, double, 1) X(88, double, 2) X(138, double, 1)                                                                \
    X(61, int32_t, 1) X(91, int32_t, 2) X(141, int32_t, 1)

CALLS(FORMS)

#define INSTALL(slot, Result, n)                                                                                       \
    table[slot] = (Function)dots_##slot;                                                                               \
    table[slot + 1] = (Function)list_##slot;

void demitasse_install_variadics(Function *table) { CALLS(INSTALL) }

/* Unlike the C library's, these give -1 for text that does not fit. */
int demitasse_jio_vsnprintf(char *text, size_t size, const char *format, va_list list) {
    if ((intptr_t)size <= 0) return -1;
    int length = vsnprintf(text, size, format, list);
    return length >= 0 && (size_t)length < size ? length : -1;
}

int demitasse_jio_snprintf(char *text, size_t size, const char *format, ...) {
    va_list list;
    va_start(list, format);
    int length = demitasse_jio_vsnprintf(text, size, format, list);
    va_end(list);
    return length;
}

int demitasse_jio_vfprintf(FILE *file, const char *format, va_list list) { return vfprintf(file, format, list); }

int demitasse_jio_fprintf(FILE *file, const char *format, ...) {
    va_list list;
    va_start(list, format);
    int length = vfprintf(file, format, list);
    va_end(list);
    return length;
}
