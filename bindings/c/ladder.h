/* Word ladders for any language that can call C. All text is UTF-8 and ends with a NUL. */

#ifndef LADDER_H
#define LADDER_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An open index. Any number of threads may ask it at once. */
typedef struct LadderIndex LadderIndex;

/* Opens the index at a path. On failure it returns NULL and, unless `error` is NULL, sets *error
 * to a message for ladder_free. On success it sets *error to NULL. */
LadderIndex *ladder_open(const char *path, char **error);

/* The same for an index in memory, which is copied. */
LadderIndex *ladder_open_bytes(const void *bytes, size_t length, char **error);

/* Answers a JSON request, such as {"from":"cold","to":"warm"}, with a JSON object for ladder_free.
 * It never returns NULL: any failure is {"error":"...","line":1}, with the request's "id". */
char *ladder_request(const LadderIndex *index, const char *request);

/* Frees an answer or a message. NULL is allowed. */
void ladder_free(char *text);

/* Closes an index that no thread is still asking. NULL is allowed. */
void ladder_close(LadderIndex *index);

#ifdef __cplusplus
}
#endif

#endif
