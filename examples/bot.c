/* A bot for the text protocol. It clears lines, stays low and avoids holes. Try: fangkuai arena examples/bot.c 1 */
#include <stdio.h>

int main(void) {
    int width, height, count;
    char board[128][64], piece[4], held[4], previews[32];
    while (scanf("%d %d", &width, &height) == 2) {
        for (int y = height - 1; y >= 0; y--) scanf("%63s", board[y]);
        scanf("%3s %3s %31s %d", piece, held, previews, &count);
        int best = 0, best_cost = 0;
        for (int option = 0; option < count; option++) {
            int lines, cells, x[8], y[8];
            scanf("%3s %d %d", piece, &lines, &cells);
            for (int i = 0; i < cells; i++) {
                scanf("%d %d", &x[i], &y[i]);
                board[y[i]][x[i]] = '#';
            }
            int cost = -4 * lines;
            for (int i = 0; i < cells; i++) {
                cost += y[i];
                if (y[i] > 0 && board[y[i] - 1][x[i]] == '.') cost += 8;
            }
            for (int i = 0; i < cells; i++) board[y[i]][x[i]] = '.';
            if (option == 0 || cost < best_cost) best = option, best_cost = cost;
        }
        printf("%d\n", best);
        fflush(stdout); /* Without this, the answer stays in a buffer. */
    }
    return 0;
}
