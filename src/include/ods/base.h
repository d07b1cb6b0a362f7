/* What every other header rests on: the version, linkage macros, strings and slices. */
#ifndef ODS_BASE_H
#define ODS_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* Raised whenever generated code and the runtime stop fitting each other. */
#define ODS_ABI_VERSION 1

#ifdef __cplusplus
#define ODS_EXTERN_C_BEGIN extern "C" {
#define ODS_EXTERN_C_END }
#else
#define ODS_EXTERN_C_BEGIN
#define ODS_EXTERN_C_END
#endif

/* The libraries export what is declared between these two, and nothing else. */
#define ODS_BEGIN_DECLS ODS_EXTERN_C_BEGIN _Pragma("GCC visibility push(default)")
#define ODS_END_DECLS _Pragma("GCC visibility pop") ODS_EXTERN_C_END

/* Opens a generated header. A plugin keeps its symbols to itself, so that it never binds to the
 * shipped dialect it replaces. */
#ifdef ODS_PLUGIN
#define ODS_BEGIN_DIALECT_DECLS ODS_EXTERN_C_BEGIN _Pragma("GCC visibility push(hidden)")
#else
#define ODS_BEGIN_DIALECT_DECLS ODS_BEGIN_DECLS
#endif

/* An inline function is static, but for one file that makes it a symbol for other languages. */
#ifndef ODS_INLINE
#define ODS_INLINE static inline
#endif

/* How a dialect's source does that to its header. The functions are many, and each only passes its
 * arguments on: optimising them would add half to the time that gcc takes over the dialect. */
#if defined(ODS_PLUGIN)
#define ODS_EXPORTED_INLINE static inline
#elif defined(__clang__)
#define ODS_EXPORTED_INLINE _Pragma("clang diagnostic ignored \"-Wstatic-in-inline\"") extern inline
#elif defined(__OPTIMIZE__)
#define ODS_EXPORTED_INLINE extern inline __attribute__((optimize("O0")))
#else
#define ODS_EXPORTED_INLINE extern inline
#endif

#define ODS_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#define ODS_COUNT(array) (sizeof(array) / sizeof *(array))

ODS_BEGIN_DECLS

/* Each library or plugin that is compiled with this header holds the version that it saw. Ask one
 * for its own with dlsym, before using anything else in it. */
#ifdef __cplusplus
extern __attribute__((weak)) const unsigned ods_abi_version = ODS_ABI_VERSION;
#else
__attribute__((weak)) const unsigned ods_abi_version = ODS_ABI_VERSION;
#endif

/* Borrowed bytes, which may hold NULs and need not end in one. Print with "%.*s" and ODS_FMT. */
typedef struct {
    const char *data;
    size_t size;
} OdsStr;

#define ODS_FMT(str) (int)(str).size, (str).data

ODS_INLINE OdsStr ods_str(const char *text)
{
    OdsStr str = {text, strlen(text)};
    return str;
}

ODS_INLINE bool ods_str_equal(OdsStr a, OdsStr b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

ODS_INLINE bool ods_str_is(OdsStr str, const char *text)
{
    return ods_str_equal(str, ods_str(text));
}

/* A borrowed run of elements. The slices below, and those in ods/handles.h, all have this shape. */
#define ODS_SLICE(T)                                                                               \
    struct {                                                                                       \
        T const *data;                                                                             \
        size_t count;                                                                              \
    }

typedef ODS_SLICE(int64_t) OdsInts;
typedef ODS_SLICE(int32_t) OdsInt32s;
typedef ODS_SLICE(double) OdsDoubles;
typedef ODS_SLICE(bool) OdsBools;
typedef ODS_SLICE(OdsStr) OdsStrs;

/* A slice of the arguments that lives to the end of the enclosing block. (Slice){0} is empty. */
#define ODS_SLICE_OF(Slice, T, ...)                                                                \
    ((Slice){(T const[]){__VA_ARGS__}, sizeof((T const[]){__VA_ARGS__}) / sizeof(T)})
#define ODS_INTS(...) ODS_SLICE_OF(OdsInts, int64_t, __VA_ARGS__)
#define ODS_DOUBLES(...) ODS_SLICE_OF(OdsDoubles, double, __VA_ARGS__)

/* Whether two slices hold the same bytes. Evaluates them more than once. */
#define ODS_SAME_BYTES(a, b)                                                                       \
    ((a).count == (b).count &&                                                                     \
     (!(a).count || memcmp((a).data, (b).data, (a).count * sizeof *(a).data) == 0))

/* Points `item` at each element of a slice in turn. Evaluates `slice` once. */
#define ODS_EACH(item, slice)                                                                      \
    for (__typeof__(slice) item##_all = (slice), *item##_once = &item##_all; item##_once;          \
         item##_once = NULL)                                                                       \
        for (__typeof__(*item##_all.data) *item = item##_all.data;                                 \
             item && item != item##_all.data + item##_all.count; item++)

ODS_END_DECLS

#endif
