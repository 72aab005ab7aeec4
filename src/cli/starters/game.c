/* {{about}} */
#include <stdio.h>
#include <string.h>

int width, height;
char board[128][64]; /* {{board}} */
char pieces[1024];   /* {{pieces}} */
long long score;
int lines, over;

void start(void) {
    /* {{start}} */
}

void play(const char *move) {
    /* {{play}} */
    if (strcmp(move, "left") == 0) {
    }
}

int is_falling(int x, int y) {
    /* {{isFalling}} */
    return 0;
}

int main(void) {
    int count, x, y;
    char move[16];
    if (scanf("%d %d", &width, &height) != 2) return 1;
    for (y = height - 1; y >= 0; y--) scanf("%63s", board[y]);
    scanf("%1023s %d", pieces, &count);
    start();
    while (count-- > 0 && scanf("%15s", move) == 1) {
        if (!over) play(move);
    }
    for (y = height - 1; y >= 0; y--) {
        for (x = 0; x < width; x++) putchar(!over && is_falling(x, y) ? '@' : board[y][x]);
        putchar('\n');
    }
    printf("%lld %d %d\n", score, lines, over);
    return 0;
}
