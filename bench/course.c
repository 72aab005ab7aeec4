/* The rule set "course", as a student might write it. FAULT plants one of the numbered faults; 0 plants none. */
#include <stdio.h>
#include <string.h>

#ifndef FAULT
#define FAULT 0
#endif
#define IS(number) (FAULT == (number))

const char *LETTERS = "TLJISZO";
const int STATES[7] = {4, 4, 4, 2, 2, 2, 1};
const int SHAPES[7][2][8] = {
    {{0, 0, -1, 0, 1, 0, 0, -1}},
    {{0, 0, -1, 0, 1, 0, -1, -1}},
    {{0, 0, -1, 0, 1, 0, 1, -1}},
    {{0, 0, -1, 0, 1, 0, 2, 0}, {0, 0, 0, 1, 0, -1, 0, IS(1) ? 2 : -2}}, /* 1 turn: I stands one row high */
    {{0, 0, 1, 0, -1, -1, 0, -1}, {0, 0, 0, 1, 1, 0, 1, -1}},
    {{0, 0, -1, 1, 0, 1, 1, 0}, {0, 0, 1, 1, 1, 0, IS(2) ? 1 : 0, -1}}, /* 2 turn: a slip in Z's table */
    {{0, 0, 1, 0, 0, -1, 1, -1}},
};
const int POINTS[5] = {
    0,
    IS(3) ? 2 : 1,   /* 3 score: a single */
    IS(4) ? 3 : 4,   /* 4 score: a double */
    IS(5) ? 9 : 10,  /* 5 score: a triple */
    IS(6) ? 16 : 20, /* 6 score: four rows */
};

int width, height, taken, kind, state, x, y, score, lines, over;
char board[64][64], queue[1024];

void cell(int at_state, int index, int *dx, int *dy) {
    const int *shape = SHAPES[kind][kind < 3 ? 0 : at_state];
    *dx = shape[2 * index];
    *dy = shape[2 * index + 1];
    for (int turns = kind < 3 ? at_state : 0; turns > 0; turns--) {
        int old = *dx;
        *dx = IS(7) ? -*dy : *dy; /* 7 turn: the wrong way round */
        *dy = IS(7) ? old : -old;
    }
}

enum { STEP, SHIFT, TURN };

int fits(int at_x, int at_y, int at_state, int why) {
    int count = (IS(8) && why == SHIFT) || (IS(9) && why == TURN) ? 3 : 4; /* 8 move, 9 turn: the last cell is not tested */
    for (int index = 0; index < count; index++) {
        int cx, cy;
        cell(at_state, index, &cx, &cy);
        cx += at_x;
        cy += at_y;
        if (IS(10) && why == TURN && (cy < 0 || cy >= height)) *(volatile int *)0 = 0; /* 10 turn: crashes, as the original does */
        if (IS(11) && why == TURN && cy >= height) continue;                           /* 11 turn: through the ceiling */
        if (IS(12) && why == TURN && cy < 0) continue;                                 /* 12 turn: through the floor */
        if (IS(13) && why == SHIFT && cx == 0) return 0;                               /* 13 move: the left wall is early */
        if (IS(14) && why == SHIFT && cx == width - 1) return 0;                       /* 14 move: the right wall is early */
        if (IS(15) && why == SHIFT && cx == width) continue;                           /* 15 move: the right wall is late */
        if (cx < 0 || cx >= width || cy < 0 || cy >= height) return 0;
        if ((IS(16) && why == SHIFT) || (IS(17) && why == TURN)) continue; /* 16 move, 17 turn: into the stack */
        if (board[cy][cx] == '#') return 0;
    }
    return 1;
}

void draw(char mark) {
    for (int index = 0; index < 4; index++) {
        int dx, dy;
        cell(state, index, &dx, &dy);
        if (x + dx >= 0 && x + dx < width && y + dy >= 0 && y + dy < height) board[y + dy][x + dx] = mark;
    }
}

void enter(void) {
    int is_first = taken == 0;
    kind = strchr(LETTERS, queue[IS(18) ? 0 : taken]) - LETTERS; /* 18 spawn: always the first piece */
    taken++;
    if (IS(19) && (kind == 1 || kind == 2)) kind = 3 - kind; /* 19 spawn: L and J are swapped */
    state = IS(20) ? state % STATES[kind] : 0;               /* 20 spawn: keeps the rotation */
    if (is_first || !IS(21)) x = IS(22) ? 5 : 4;             /* 21 spawn: keeps the column; 22 spawn: one column right */
    y = height - (kind == 5 ? 2 + IS(23) : 1);               /* 23 spawn: Z is one row low */
    if (!fits(x, y, state, STEP) && !IS(24)) over = 1;       /* 24 end: an overlap goes unseen */
}

int is_full(int row) {
    for (int column = IS(25); column < width - IS(26); column++) { /* 25 clear, 26 clear: a column at the wall is not tested */
        if (board[row][column] != '#') return 0;
    }
    return 1;
}

int clear(void) {
    int count = 0;
    for (int row = IS(27); row < height - IS(28); row++) { /* 27 clear: not the floor; 28 clear: not the top row */
        if (!is_full(row)) {
            if (IS(29) && count > 0) break; /* 29 clear: only rows that touch */
            continue;
        }
        count++;
        if (IS(30)) board[row][0] = '.';
        for (int to = IS(30) ? 0 : row; to < height - 1; to++) { /* 30 clear: every row shifts, as in the original "console" */
            memmove(board[to], board[IS(31) ? row + 1 : to + 1], width); /* 31 clear: copies one row, as the original does */
        }
        if (!IS(32) || row == height - 1) memset(board[height - 1], '.', width); /* 32 clear: the top row stays */
        if (IS(33) || count == 4) break;                                         /* 33 clear: one row at a time */
        if (!IS(34)) row--;                                                      /* 34 clear: skips the row that came down */
    }
    return count;
}

int is_topped(void) {
    if (IS(35)) return 0;                                        /* 35 end: no ending cells */
    if (IS(36)) return memchr(board[height - 1], '#', width) != 0; /* 36 end: the whole top row */
    return board[height - 1][4] == '#' || board[height - 1][IS(37) ? 5 : 3] == '#'; /* 37 end: the wrong cell */
}

void lock(void) {
    draw('#');
    if (IS(38) && is_topped()) over = 1; /* 38 end: before the rows clear */
    int count = clear();
    lines += IS(39) ? count > 0 : count;           /* 39 clear: counts clears */
    if (IS(40) && count > 0) score = 0;            /* 40 score: overwritten, as in the original "tetrix" */
    score += IS(41) ? count : POINTS[count];       /* 41 score: a point a row */
    if (over || is_topped()) over = 1;
    else enter();
}

void play(const char *move) {
    if (!strcmp(move, "left") || !strcmp(move, "right")) {
        int dx = move[0] == 'l' ? -1 : 1;
        if (fits(x + dx, y, state, SHIFT)) x += dx;
        else if (IS(42) && !fits(x, y - 1, state, STEP)) lock(); /* 42 lock: on a bump */
    } else if (!strcmp(move, "cw")) {
        int to = IS(43) && state == 3 ? 3 : (state + 1) % STATES[kind]; /* 43 turn: never wraps */
        if (fits(x, y, to, TURN)) state = to;
        else if (IS(44) && fits(x + 1, y, to, TURN)) x++, state = to; /* 44 turn: kicks */
    } else if (!strcmp(move, "drop")) {
        while (fits(x, y - 1, state, STEP)) y--, score += IS(45); /* 45 score: points for a drop */
        if (!IS(46)) lock();                                      /* 46 lock: a drop does not */
    } else if (fits(x, y - 1, state, STEP)) {
        y--;
        if (IS(47) && !fits(x, y - 1, state, STEP)) lock(); /* 47 lock: on landing */
    } else if (!(IS(48) && move[0] == 'd')) lock();         /* 48 lock: down does not */
}

int main(void) {
    int count;
    char move[16];
    scanf("%d %d", &width, &height);
    for (int row = height - 1; row >= 0; row--) scanf("%s", board[row]);
    scanf("%s %d", queue, &count);
    enter();
    while (count-- > 0 && scanf("%s", move) == 1) {
        if (!over || (IS(49) && queue[taken])) play(move); /* 49 end: plays on */
    }
    if (!over || IS(50)) draw('@'); /* 50 end: the last piece is shown */
    for (int row = height - 1; row >= 0; row--) puts(board[row]);
    printf("%d %d %d\n", score, lines, over);
    return 0;
}
