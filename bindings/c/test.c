/* Opens the index on standard input from memory, and asks it from four threads, well and badly. */

#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>

#include "ladder.h"

static void expect(char *text, const char *part) {
    assert(strstr(text, part));
    ladder_free(text);
}

static void *ask(void *index) {
    for (int round = 0; round < 500; round++) {
        expect(ladder_request(index, "{\"from\":\"hit\",\"to\":\"cog\",\"avoid\":[\"dot\"]}"), "\"lot\"");
        expect(ladder_request(index, "{\"from\":\"hit\",\"to\":\"cog\"}"), "\"dot\"");
    }
    return NULL;
}

int main(void) {
    static char bytes[1 << 20];
    size_t length = fread(bytes, 1, sizeof bytes, stdin);
    char *error;
    assert(!ladder_open_bytes(bytes, length - 1, &error));
    expect(error, "damaged");
    assert(!ladder_open("missing.bin", &error));
    expect(error, "missing.bin");
    assert(!ladder_open(NULL, NULL) && !ladder_open_bytes(NULL, 0, NULL));

    LadderIndex *index = ladder_open_bytes(bytes, length, &error);
    assert(index && !error);
    memset(bytes, 0, length);
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) assert(pthread_create(&threads[i], NULL, ask, index) == 0);
    for (int i = 0; i < 4; i++) pthread_join(threads[i], NULL);

    expect(ladder_request(index, "{\"form\":\"hit\"}"), "unknown field `form`");
    expect(ladder_request(index, "\xff"), "{\"error\":\"the request is not UTF-8\",\"line\":1}");
    expect(ladder_request(index, NULL), "the request is NULL");
    expect(ladder_request(NULL, "{}"), "the index is NULL");
    ladder_close(index);
    ladder_close(NULL);
    ladder_free(NULL);
    return 0;
}
