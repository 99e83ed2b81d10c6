/* Opens the index named on the command line, and judges a player's first move. */

#include <stdio.h>

#include "ladder.h"

int main(int argc, char **argv) {
    char *error;
    LadderIndex *index = ladder_open(argc > 1 ? argv[1] : "idx.bin", &error);
    if (!index) {
        fprintf(stderr, "%s\n", error);
        ladder_free(error);
        return 2;
    }
    char *answer = ladder_request(index, "{\"from\":\"hit\",\"to\":\"cog\",\"check\":[\"hit\",\"hot\"]}");
    puts(answer);
    ladder_free(answer);
    ladder_close(index);
    return 0;
}
